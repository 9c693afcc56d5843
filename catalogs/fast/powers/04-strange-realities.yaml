kind: power
group: Strange realities
entries:
  - name: Ancestral Witness
    aliases: [ghost testimony, ask the ancestors, dead witness, solve a murder]
    text: >-
      The dead come to give evidence on a betrayal, a crime, a curse, a legacy or a pact that the living forgot.
    effects: {lasts: rank minutes}
  - name: Animate the Dead
    aliases: [animate dead, raise zombies, necromancy, raise skeletons, reanimate, raise the dead, necromancer, resurrection, bring back the dead, control zombies]
    text: >-
      Raise either several corpses for a single day, or a single corpse for several days. Each servant is a Level 1 NPC
      that follows one order, and is filled with the grief, hunger, rage or vengeance that woke it. Sunlight, rain, holy
      water or funeral rites may sap it.
    effects:
      again: stack
      either:
        - name: Band of corpses
          text: Raises {counted(rank, 'corpse')}.
          lasts: 1 day
          summon: {type: character, name: Corpse, count: rank, set: {level: 1, npc: true}, then: take-form}
        - name: One corpse
          text: Raises 1 corpse.
          lasts: rank days
          summon: {type: character, name: Corpse, set: {level: 1, npc: true}, then: take-form}
  - name: Birth of Signs
    aliases: [miracle, manifest omens, thaumaturgy, signs and wonders]
    text: >-
      Where fate is turning at some place [[#Nearby|nearby]], you make it show. Blood, milk, water, salt, flowers,
      insects or symbols appear all around it.
    range: nearby
    effects: {lasts: rank days}
  - name: Borrowed Flesh
    aliases: [steal a face, skinwalker, doppelganger, steal identity, wear their skin]
    text: >-
      Once you have someone's name, blood and skin, you can wear their likeness. With it come one of their memories and
      +1 to one aptitude they had. Their ghost may come after you.
    range: self
    effects:
      text: +1 to an aptitude that they had.
      lasts: rank days
      choose: {borrowed: "entries('aptitude')"}
      title: Which of their aptitudes comes with it?
      grant: {list: aptitudes, entry: "{borrowed}", add: {rank: 1}}
  - name: Circle of Keeping
    aliases: [protective circle, salt circle, sanctuary, safe camp, tiny hut]
    text: >-
      You trace a ring of safety. Anyone within it adds +1 to a [[#Resisting powers|resistance roll]] against curses,
      fear, possession or supernatural attack. It fails at sunrise, when it is broken, or when someone inside freely
      asks the danger in.
    scaling:
      - {label: Holds, amount: 1, unit: person, plural: people}
    effects:
      to: several
      tone: good
      most: rank
      text: +1 to resist the supernatural, until sunrise.
      until: ended
      rolls:
        - {roll: resist, input: difficulty, add: 1, toggle: &kept "Against a curse, fear, possession or the supernatural"}
        - {roll: power, against: true, input: resist, add: 1, when: resisted, toggle: *kept}
  - name: Counterfeit Soul
    aliases: [simulacrum, duplicate, decoy, body double, mirror image, clone myself]
    text: >-
      You make a magical double so lifelike that it takes in guards, foes, lovers and even spirits.
    effects: {lasts: rank hours}
  - name: Dead Companion
    aliases: [ghost companion, spirit guide, ghost friend, haunted by a loved one]
    text: >-
      Someone who has died keeps you company, perhaps kin, a friend, a lover or a victim. They can spy for you, counsel
      you, warn you or beg.
    effects: {lasts: rank days}
  - name: Death Blight
    aliases: [blight, desecrate, cursed ground, corrupt the land, wither]
    text: >-
      You lay a curse on the land [[#Nearby|nearby]]. There, each spent point takes triple the time to recover, plants
      shrivel or turn vicious, the dead grow restless, and a [[#Resisting powers|resistance roll]] against fear is
      [[#Harder and easier|harder]]. Cleansing or binding the curse ends it early.
    range: nearby
    effects:
      to: several
      tags: [curse]
      tone: bad
      text: Rest takes 3 times as long, and fear is harder to resist.
      lasts: rank days
      change: {recovery: {times: 1/3}}
      rolls:
        - {roll: resist, input: difficulty, add: harder, toggle: Against fear}
        - {roll: power, against: true, input: resist, add: harder, when: resisted, toggle: Against fear}
  - name: Death-Sense
    aliases: [detect undead, sense death, find a corpse, sense ghosts]
    text: >-
      You can tell if death has left its mark on a [[#Nearby|nearby]] being, thing, place or trail, including by murder,
      burial, ghosts or grave magic. If you succeed after a push, you also learn one of three things: the latest
      death tied to it, which way the closest corpse or ghost lies, or whether the dead lie uneasy.
    range: nearby
  - name: Desired Form
    aliases: [succubus form, irresistible beauty, ideal lover, alluring shape]
    text: >-
      Whoever looks at you sees the age, sex, build or beauty they want most. A sharp eye may catch glimpses of the real
      you underneath.
    range: self
    effects: {lasts: rank hours}
  - name: Dominion Step
    aliases: [plane shift, planeswalk, walk through mirrors, dimension travel, open a portal, travel to another plane, gate spell, create a portal, other planes, planar travel]
    text: >-
      You cross to another plane or dimension by way of a mirror, a dream, a wound, a ritual gate, a doorway haunted by
      death or a place where the world wears thin.
    range: other worlds
    effects: {lasts: rank rounds}
  - name: Dream Lover
    aliases: [dreamwalk, enter dreams, dream spell, visit a dream]
    text: >-
      You slip into someone's dream of desire, dread or days gone by, and talk with them inside it.
    effects: {lasts: rank minutes}
  - name: Echo Disguise
    aliases: [blend in, fit in anywhere, instant local, reality disguise]
    text: >-
      You sidestep into a version of reality in which you already belong, with the right clothes, speech, documents,
      cash or place in society.
    range: other worlds
  - name: Echo Seeking
    aliases: [find anything, search other realities, wish for an item, alternate version]
    text: >-
      You comb other realities for one particular thing, be it a weapon, a cure, an object, a creature, an ally or a
      state of affairs that can't exist. Succeed, and you find one that will do. It fades when its time is up.
    range: other worlds
    effects: {lasts: rank hours}
  - name: Echo Shaping
    aliases: [alter reality, reality warping, reality shift, shadow walk, change reality]
    text: >-
      By changing one little detail after another, you slide into a different reality. The land, roads, weather,
      customs, technology or resources [[#Nearby|nearby]] change to match.
    range: nearby
    effects: {lasts: rank minutes}
  - name: Echo Supply
    aliases: [create food and water, conjure supplies, find shelter, goodberry]
    text: >-
      You shift to a reality where what you need happens to be at hand, whether that is a meal, shelter, medicine, fuel,
      tools, a horse or a vehicle. What you find melts away in time.
    range: other worlds
    effects: {lasts: rank hours}
  - name: Funeral Road
    aliases: [path to the underworld, land of the dead, afterlife, gate to limbo]
    text: >-
      A way opens before you, leading to wherever the dead wait, wander or are held.
    range: other worlds
    effects: {lasts: rank minutes}
  - name: Gate-Town Drift
    aliases: [planar drift, alignment shift, sliding town, planescape]
    text: >-
      A town can slip toward the moral plane that it has come to resemble. You feel when this is happening, and can sway
      the slide with faith, rites, politics, good deeds or crime.
    effects: {lasts: rank minutes}
  - name: Ghost-Mouth
    aliases: [channel a spirit, channeling, mediumship, voluntary possession]
    text: >-
      You lend a spirit your voice and learn from what it says. Fail a [[#Resisting powers|resistance roll]] and it may
      possess you.
    range: self
    effects:
      - {lasts: rank minutes}
      - name: Risk of possession
        tags: [curse, possession]
        tone: bad
        text: The spirit may take you over.
        resist: {roll: resist, on: use}
  - name: Green Speech
    aliases: [speak with plants, talk to trees, commune with nature, plant speech, talk to plants, plant language]
    text: >-
      You question whatever grows [[#Nearby|nearby]], from moss, weeds and flowers to vines, roots, trees, crops and
      mountain scrub. Ask what the nature spirits of the place have witnessed, touched, hurt, concealed or given
      shelter. The replies are slow and simple, and each plant answers in its own way.
    range: nearby
    scaling:
      - {label: Asks, amount: 1, unit: question}
  - name: Healing Hands
    aliases: [lay on hands, healing touch, faith healing, tend wounds]
    text: >-
      Tend one living creature with your hands for 10 minutes, and one spent point of one aptitude is ready again. The GM
      may name more. Grave harm, or harm from poison, a curse or the supernatural, takes 1 hour instead. It also calls for
      a fitting ritual aid, such as prayer, herbs or blood.
    range: touch
    effects:
      to: one
      tone: good
      refuse: {when: not rest_due, text: "{name} has no spent point to restore."}
      steps:
        - choose: {tended: "[each for each in pools if each.ready < each.full]"}
          title: Which aptitude do you tend?
        - title: Healing Hands
          button: Apply
          ask: {points: {low: 1, default: 1, help: "One, unless the GM names more."}}
      text: Heals once the care is done.
      either:
        - {name: Tending a wound, lasts: 10 minutes}
        - {name: Tending grave harm, lasts: 1 hour}
      at_end:
        set: {tended.ready: tended.ready + points}
        say: "{tended} is now {tended.ready} / {tended.full}."
        fire: healed
  - name: Heart-Reading Touch
    aliases: [read desires, heart's desire, detect thoughts, what do they want]
    text: >-
      Touch someone's skin or blood, their clothes or a thing of their own, and for a time you know what they long for
      most.
    range: touch
    effects: {lasts: rank hours}
  - name: Hellride
    aliases: [ride between worlds, planar ride, dimension hopping, reckless shortcut]
    text: >-
      You tear across planes and dimensions, running, riding or driving, and get there fast. Make a
      [[#Resisting powers|resistance roll]], or the trip brings danger, pursuers, exhaustion or damage along the way.
    range: other worlds
    effects:
      name: Peril of the ride
      tone: bad
      text: Danger, pursuers, exhaustion or damage, as the GM decides.
      resist: {roll: resist, on: use}
  - name: Infinite Vision
    aliases: [scrying, crystal ball, see far away, scrying pool, farsight]
    text: >-
      You look out from a jewel, a pool, a relic, a painted eye or a shard of a statue, and see the far-off place where
      it lies.
    range: far
  - name: Laying on Roots
    aliases: [poultice, herbal remedy, folk medicine, heal faster, healing tea]
    text: >-
      You treat one wounded creature with a tea, a poultice, a charm or a few whispered words. While the remedy works,
      the patient recovers at double speed and adds +1 to any [[#Resisting powers|resistance roll]] against sickness,
      infection, poison or the taint of death.
    effects:
      to: one
      tone: good
      text: Rest takes half as long, and sickness is easier to resist.
      lasts: rank days
      change: {recovery: {times: 2}}
      rolls:
        - {roll: resist, input: difficulty, add: 1, toggle: &remedied "Against sickness, poison or the taint of death"}
        - {roll: power, against: true, input: resist, add: 1, when: resisted, toggle: *remedied}
  - name: Living Image
    aliases: [living portrait, haunted painting, magic mouth, weeping statue]
    text: >-
      You make an icon, a portrait or a fake relic with a life of its own. It can keep watch, murmur, shed tears or
      blood, or pass on a message.
    effects: {lasts: rank days}
  - name: Love-Wound
    aliases: [lovesick, infatuation, obsession, heartbreak]
    text: >-
      You leave a mark on someone's heart. You fill their dreams, or they falter when they would hurt you, or their
      rolls take [[=harder]] when they go against their longing. The GM may name another penalty. Healing ends it early.
    effects:
      to: one
      tone: bad
      text: A penalty for going against their longing.
      lasts: rank days
      until: healed
      title: Love-Wound
      button: Apply
      ask:
        penalty: {type: modifier, high: 0, default: harder, help: The GM may name another.}
      rolls: {roll: [task, attack, power, resist], input: difficulty, add: penalty, toggle: Against their longing}
  - name: Occult Containment
    aliases: [imprisonment, contain a monster, seal away, containment, SCP, capture a spirit]
    text: >-
      Once a creature, spirit, relic or spell has no ready aptitudes left, you can lock it away. Its prison may be a
      vault, a glass case, a circle, a diagram or an official file.
    effects:
      name: Contained
      to: one
      tags: [contained]
      tone: bad
      text: Takes no turns.
      refuse: {when: sum(pools.ready), text: "{name} still has ready points."}
      lasts: rank years
  - name: Planar Blood
    aliases: [planar adaptation, survive other planes, endure elements, adapt, resist elements, survive hostile environment]
    text: >-
      You are at home where nothing should live. In an alien dimension or on an extreme plane, you gain an extra bonus
      to survive its air, its energies, its customs and its very laws of being.
    range: self
    effects:
      text: Survive another plane at +{rank}.
      lasts: rank hours
      rolls: {roll: [task, resist], input: difficulty, add: rank, toggle: Surviving another plane}
  - name: Portal Sense
    aliases: [detect portal, find a portal, sense gates, hidden gateway]
    text: >-
      You notice the hidden ways to other planes and dimensions. Such a portal may pass for a door, a window, an arch,
      an alley or a painted threshold.
  - name: Rationalist Veil
    aliases: [antimagic field, disbelieve, skeptic, suppress magic, null zone, turn off magic]
    text: >-
      Your disbelief in the supernatural is so strong that illusions, ghost-sight and lesser glamours stop working
      [[#Nearby|nearby]].
    range: nearby
    effects: {lasts: rank minutes}
  - name: Seal the Bargain
    aliases: [magical contract, unbreakable vow, binding oath, blood oath, make a pact, enforce a promise, magic pact]
    text: >-
      You hold two willing creatures, or one beaten supernatural being, to a plainly stated promise. Whoever breaks it
      is cursed, or loses aptitude points, or is marked for the wronged party to hunt. If blood, grave earth or a true
      name bears witness, the seal never expires.
    scaling:
      - {label: Oathbreaker may lose, amount: 1, unit: point}
    effects:
      to: several
      most: 2
      again: stack
      either:
        - {name: Sealed bargain, lasts: rank days}
        - {name: Witnessed bargain, text: Never expires., until: ended}
      buttons: {label: Break it and lose points, do: lose-points, given: {points: rank}}
  - name: Second Sight
    aliases: [true seeing, truesight, see through illusions, find secret doors, third eye, detect illusion, pierce a glamour, witch sight]
    text: >-
      Illusions, glamours, false faces and supernatural disguises don't fool you, and you see the truth of omens,
      curses, secret doors and stains on the spirit. You never see falsely, but you may not see everything. A dreadful
      truth may call for a [[#Resisting powers|resistance roll]] against fear.
    range: self
    effects: {lasts: rank minutes}
  - name: Soul Scar
    aliases: [mark of Cain, haunt a killer, brand the guilty, ghost mark]
    text: >-
      You brand a murderer, a tyrant or a breaker of oaths. Wherever they go, ghosts know where they are.
    effects: {to: one, lasts: rank days, tone: bad}
  - name: Spirit Lantern
    aliases: [see ghosts, reveal ghosts, ghost light, show spirits]
    text: >-
      Everyone with you can see the ghosts that are [[#Nearby|nearby]].
    range: nearby
    effects: {lasts: rank minutes}
  - name: Sweet Confession
    aliases: [zone of truth, truth spell, make them talk, truth serum, confess, compel honesty, reveal a secret, make someone tell the truth]
    text: >-
      Your words are so tender and understanding that someone [[#Nearby|nearby]] lets slip what they meant to keep back,
      be it a name, a sorrow, a crime or another secret.
    range: nearby
  - name: Truename
    aliases: [true name, learn a name, secret identity, name magic, know someone's real name]
    text: >-
      Watch a creature in action and you learn one thing about it: a true name, a title, a secret loyalty or what kind
      of being it is in spirit. It may foil you with an opposed [[#Resisting powers|resistance roll]].
    opposed: true
  - name: Venerable Body
    aliases: [avatar form, giant form, elemental form, enlarge, divine form, become a giant, grow bigger]
    text: >-
      You take a vast, elemental or emblematic shape, such as a crowned corpse, a burning bride, a winged saint, a
      stone-mother, a fertile beast or a figure made of water.
    range: self
    effects: {lasts: rank rounds}
  - name: Visionary Cartography
    aliases: [magic map, dream map, map the unknown, treasure map]
    text: >-
      From scraps of rumor, dream and the memories held in relics, you draw a map that really leads to a place unknown.
    effects: {lasts: rank days}
