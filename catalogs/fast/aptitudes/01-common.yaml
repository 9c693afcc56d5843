kind: aptitude
group: Common
entries:
  - name: Artistic
    group: [Common, Modern]
    aliases: [art, painter, drawing, creative, poet, sculptor, paint a picture, sing a song, draw a sketch, carve a statue]
    nature: mental
    text: >-
      You make things that move people, whether with a tune, a brush, a verse, your hands or a stage. An eye for
      design, style and symbolism also lets you tell what a work is and how good, then restore it or find it a buyer.
  - name: Athletic
    group: [Common, Modern]
    aliases: [athletics, swim, jump, sports, fitness, endurance, long jump, hold on, run a marathon, climb a rope, throw, jump across a gap, jump over a pit, tread water]
    nature: physical
    text: >-
      Your body is trained for the race, the climb, the swim and the long haul. You leap, keep your footing and pull
      off hard moves under pressure, and you still compete when the strain sets in.
  - name: Awareness
    aliases: [perception, spot, listen, alertness, notice an ambush, danger sense, notice, passive perception, keep watch, hear a noise, spot check, stand guard, keen senses, lookout, look around, sense danger]
    nature: mental
    text: >-
      Little takes you by surprise. Sharp senses and a gut feeling tell you what is around you, and you react at once.
      For the fine detail, see [[Observant]].
  - name: Charismatic
    aliases: [charisma, cha, persuasion, convince, charming, likable, persuade, make friends, talk my way out, win someone over, sweet talk, give a speech, social skill, make a good impression, oratory, persuade a guard]
    nature: social
    tradition: true
    text: >-
      People are drawn to you. You speak with assurance, get your meaning across and find that others want to follow.
  - name: Combat Expertise
    aliases: [fighter, warrior, weapon skill, swordsmanship, marksman, shooting, attack bonus, aim a gun, sword fighting, melee skill, gunfighting, ballistic skill, weapon proficiency, shoot accurately, archery skill, good with guns]
    nature: physical
    fights: true
    text: >-
      You are at home in a fight, with a weapon in your hand or troops at your back. For bare hands, see
      [[Martial Arts]].
  - name: Commanding
    aliases: [leadership, leader, give orders, officer, rally, morale, inspire allies, command troops, lead a team, inspire, take command]
    nature: social
    text: >-
      You fill a room, and your orders get carried out. The morale of those around you rises or falls at your word.
  - name: Connected
    aliases: [contacts, networking, call in a favor, know a guy, gather information, rumors, find an informant, who do I know, pull strings, friends in high places]
    nature: social
    text: >-
      You know somebody in every ballroom and every thieves' den. They pass you the latest talk, and some of them owe
      you a favor.
  - name: Cunning
    aliases: [stealth, sneak, hide, rogue, move silently, bypass security, sneak past guards, stay hidden, creep, stealth check, stay out of sight]
    nature: mental
    text: >-
      You go unseen, get around whatever lock or alarm is in the way, and leave with something that isn't yours.
  - name: Deceptive
    aliases: [deception, lie, bluff, liar, mislead, fast talk, tell a lie, feint, poker face, trick someone, con someone, misdirection, subterfuge, lie convincingly, make up a story]
    nature: social
    text: >-
      Your lies sound like the truth. You can steer attention the wrong way, or live under a name you made up.
  - name: Dexterous
    aliases: [dexterity, dex, agility, reflexes, nimble, balance, hand-eye coordination, catch something, walk a tightrope, reflex save, manual dexterity, graceful, juggle]
    nature: physical
    text: >-
      You are nimble and exact. Quick reflexes get you out of a blow's way, and you stay steady on a narrow ledge or
      at a delicate job.
  - name: Educated
    aliases: [history, scholar, academics, general knowledge, well read, literature, recall knowledge, know a fact, knowledge check, lore check, book learning]
    nature: mental
    text: >-
      Good schooling has left you well read, with a grasp of the past and a broad grounding in science.
  - name: Empathic
    aliases: [empathy, read emotions, calm someone down, sense motive, provoke, detect lies, tell if someone is lying, read people, body language, comfort someone, read a person, spot a lie, is he lying, understand feelings]
    nature: social
    text: >-
      You can tell what someone is feeling, and you know what would soothe them or set them off.
  - name: Faithful
    aliases: [faith, religion, cleric, piety, devout, pray, god, believer, prayer, holy man]
    nature: spiritual
    tradition: true
    text: >-
      Nothing shakes your belief. It keeps your spirit strong, and the divine looks kindly on you for it.
  - name: Fast
    aliases: [quick, speedy, sprint, run faster, runner, run away, chase someone, move faster, super speed, outrun]
    nature: physical
    text: >-
      You cover more ground than others do, at a walk or a run, up a wall or through water. The
      [[movement:|movement table]] shows how far each rank takes you.
  - name: Intelligent
    aliases: [intelligence, int, smart, logic, deduction, memory, clever, solve a problem, remember something, idea roll, figure it out, IQ, mathematics, brainy, genius, solve a logic puzzle]
    nature: mental
    tradition: true
    text: >-
      You think quickly and forget little. Given a few facts, you reason your way to the one conclusion that fits.
  - name: Intimidating
    aliases: [intimidation, threaten, scare, menace, bully, frighten, coerce, browbeat, demoralize, strong-arm]
    nature: social
    text: >-
      You look like trouble, and you know how to make people afraid.
  - name: Iron-Willed
    aliases: [willpower, will save, resist fear, resist mind control, stubborn, brave, determination, resist temptation, self control, fearless, composure, keep my nerve, stay calm]
    nature: mental
    resists: true
    text: >-
      Your mind stays your own when someone tries to frighten you, force your hand or take you over.
  - name: Martial Arts
    aliases: [unarmed combat, grapple, wrestling, kung fu, brawl, boxing, monk, karate, tackle, disarm an opponent, trip someone, disarm, grab someone, hand to hand fighting, kickboxing, fight without weapons]
    nature: physical
    fights: true
    text: >-
      You need no weapon. You hit with hand and foot, lock an opponent up or throw them, and roll back to your feet.
  - name: Medical Expertise
    aliases: [medicine, doctor, first aid, medic, surgery, autopsy, diagnose, treat wounds, stop bleeding, stabilize, bandage, set a bone, patch someone up, cause of death, examine a corpse, heal without magic]
    nature: mental
    text: >-
      You know what wounds, sickness, drugs and poisons do to a body. That serves you at a bedside and in a forensic
      lab alike.
  - name: Natural Sciences
    aliases: [scientist, chemistry, physics, biology, geology, astronomy, zoology, science, analyze a sample, botany, lab work, identify a chemical, scientific knowledge]
    nature: mental
    text: >-
      You have studied how the world works, from the stars down to the rocks: its forces, its chemicals, its animals
      and all else that lives.
  - name: Observant
    aliases: [search, find clues, eye for detail, spot hidden, examine, investigate a scene, look for evidence, investigate, notice details]
    nature: mental
    text: >-
      You catch the small things, such as the clue on the carpet, the chair that has been moved or the twitch that
      gives a player away.
  - name: Occult Lore
    aliases: [occultism, mythos, secret societies, cults, esoteric, supernatural lore, arcana, identify magic, demonology, undead lore, forbidden lore, know about magic, spellcraft, read a grimoire, know about demons, recognize a ritual]
    nature: mental
    text: >-
      You have read what no one should. You know which cults and hidden orders meet in the dark, and what unnatural
      things wait there.
  - name: Polyglot
    aliases: [linguist, translate, interpreter, multilingual, speak a foreign language, comprehend languages, understand a language]
    nature: mental
    text: >-
      There is hardly a [[language:|language]] in which you can't hold a conversation.
  - name: Privileged
    aliases: [privilege, rich, noble, aristocrat, money, wealthy, credit rating, social standing]
    nature: social
    text: >-
      You stand high in society, with the money, pull and authority that come with the place. The
      [[privilege:|privilege tables]] show the station that each rank holds.
  - name: Renowned
    aliases: [fame, famous, reputation, celebrity, renown, be recognized, well known]
    nature: social
    text: >-
      Your name arrives before you do. People have heard what you did, or how good you are.
  - name: Resourceful
    aliases: [improvise, scrounge, jury-rig, macgyver, make do, build from scrap, craft a tool, makeshift, crafting, cobble together]
    nature: mental
    text: >-
      You turn up odds and ends wherever you are, and get the job done with less than it needs.
  - name: Sanity
    aliases: [san, stress, mental health, horror check, trauma, go insane, madness, fear check, insanity, see something horrible, fright check, panic, phobia, mental breakdown, cosmic terror, traumatized]
    nature: mental
    text: >-
      You hold together through shocks, horrors and ordeals whose stress would break someone else.
  - name: Social Sciences
    aliases: [psychology, sociology, criminology, political science, profiler, psychoanalysis, economics]
    nature: mental
    text: >-
      You have studied why people act as they do: alone, in a society or in a mob, seeking office or committing a
      crime.
  - name: Spy Expertise
    aliases: [espionage, tradecraft, secret agent, undercover, spycraft, dead drop, spy, spying]
    nature: mental
    text: >-
      You have a spy's training. You can change your looks, work in code, get inside the other side and keep a target
      under watch.
  - name: Streetwise
    aliases: [street smarts, urban survival, street savvy, bad neighborhood, bribe, ask around, criminal contacts, bribe a guard, find a dealer, underworld contacts]
    nature: social
    text: >-
      You get by in the worst parts of a city. You see a crime coming, and you know how illegal goods change hands.
  - name: Strong
    aliases: [strength, str, muscle, brawn, might, break down a door, lift something heavy, bend bars, arm wrestling, shove, push a boulder, pry open, lift a gate]
    nature: physical
    text: >-
      You have muscle, and the hardy vigor to keep using it after others tire. The [[strength:|strength table]]
      shows what each rank can carry and lift.
  - name: Tech Expertise
    aliases: [mechanic, engineer, technician, fix a machine, drive a car, electronics, fix a computer, repair a car, hotwire, invent a gadget, driving, car chase, engineering, build a device, ride a motorcycle, disable an alarm, fix an engine, use a computer]
    nature: mental
    text: >-
      Hand you a device and you can run it or fix it, be it a sensor, a vehicle or any other machine.
  - name: Tough
    aliases: [constitution, con, toughness, stamina, fortitude, hardy, resist poison, resist disease, endure pain, hold my liquor, drinking contest, vitality, resilience, shrug off poison, stay awake, hard to kill]
    nature: physical
    text: >-
      You take a lot of stopping. Wounds, weariness and brutal conditions do less to you than to others.
  - name: Trade Expertise
    aliases: [merchant, haggle, barter, appraise, business, commerce, get a better price, buy and sell, shopping, discount, accounting, evaluate]
    nature: social
    text: >-
      You understand buying and selling as a business: what a thing is worth, how to bargain for it and how to get it
      where it is wanted.
  - name: Weird Sciences
    aliases: [mad science, superscience, fringe science, mad scientist, other dimensions]
    nature: mental
    tradition: true
    text: >-
      Your research starts where respectable science stops, with impossible inventions, the physics of other
      dimensions and places where reality misbehaves.
  - name: Wilderness Expertise
    aliases: [survival, tracking, ranger, forage, bushcraft, outdoors, follow tracks, hunting, tame an animal, find the way, make camp, fishing, find food, find water, lost in the woods, navigate, build a shelter, light a campfire, follow a scent, orienteering, train an animal]
    nature: mental
    text: >-
      You can live off the land and follow a trail across it, and you know its beasts and plants.
  - name: Wise
    aliases: [wisdom, wis, insight, courage, common sense, sage, good judgment, intuition, give advice]
    nature: spiritual
    tradition: true
    text: >-
      You see to the heart of things and feel for other people. Once you know what is right, you have the nerve and
      the will to stand by it.
