kind: power
group: Sorcery
entries:
  - name: Animal Form
    aliases: [wild shape, shapeshift, polymorph, turn into an animal, beast form, become an animal, turn into a wolf, druid form, transform, change shape, turn into a bat]
    text: >-
      You become a beast, bird, insect, snake or some other creature, or borrow only its traits.
    range: self
    effects: {lasts: rank hours}
  - name: Astral Projection
    aliases: [out of body, spirit walk, astral travel, etherealness, leave my body, walk through walls, phase through walls, intangible, incorporeal]
    text: >-
      Your spirit steps out of your flesh. It can roam the realms beyond matter, and scout, talk or fight.
    range: self
    effects: {until: ended}
  - name: Aura Reading
    aliases: [detect magic, read aura, sense mood, detect psychic, sense magic, sense emotions, is it magical, read feelings, detect enchantment, check for magic]
    text: >-
      A target's aura shows you how healthy they are and how they feel, any magic working on them, any psychic gift, and
      what kind of supernatural being they may be.
    effects: {lasts: rank minutes}
  - name: Beastspeak
    aliases: [speak with animals, talk to animals, animal whisperer, beast speech, animal friendship, command animals, animal language, understand animals, charm animal, commune with beasts]
    text: >-
      You and animals can talk. You grasp how they feel, what they remember, what they warn of and the simple things
      they ask for.
    range: self
    effects: {lasts: 10 * rank minutes}
  - name: Beguile
    aliases: [calm emotions, love spell, control emotions, enrage, suggestion, fall in love, calm a crowd, inspire rage, make someone angry, pacify]
    text: >-
      You sway the heart of one living creature. Either change whom it counts as friend or foe, or fill it with anger,
      fear, courage, calm, desire or love. The spell breaks if you or your allies harm it, and has no hold on
      constructs, machines, the undead or other unliving things.
    effects:
      to: one
      lasts: rank hours
      tone: bad
      text: Swayed until harmed by the caster’s side.
      on: {hit: {do: ask-who-struck, given: {spell: entry.name}}}
  - name: Binding
    aliases: [geas, compel, command spell, dominate, forbid, force to obey, puppet, dominate person, compulsion spell, command someone, give a magical order]
    text: >-
      Name one action that a [[#Nearby|nearby]] creature must always take, or must never take. You can't demand what
      goes deeply against its nature. If it disobeys, it takes the damage on the spot.
    range: nearby
    effects:
      to: one
      tone: bad
      lasts: rank days
      buttons: {label: Disobeys, damage: rank}
  - name: Chain
    aliases: [hold person, restrain, spectral chains, immobilize, paralyze, shackle, hold someone still, web, root in place, hold monster, magic ropes, bind an enemy, stop someone moving, snare spell, freeze in place, tie up with magic]
    text: >-
      Ghostly chains wrap around [[#Nearby|nearby]] targets and hold them. Each round, a captive may try to break loose
      with a [[#Resisting powers|resistance roll]] against your original total.
    range: nearby
    scaling:
      - {label: Binds, amount: 1, unit: target}
    effects:
      to: several
      most: rank
      tone: bad
      text: Held fast until a resistance roll breaks the chains.
      change: {speed: {to: 0}}
      resist: {roll: resist, label: Break free, on: [use, round], inputs: {against: against}}
  - name: Chimera
    aliases: [alter self, grow wings, fly, water breathing, darkvision, grow claws, flight, breathe underwater, see in the dark, night vision, grow gills, infravision, sprout wings, grow fangs]
    text: >-
      You grow one animal feature. It might be [[weapon:Claws|claws]] to fight with, wings to fly, gills to breathe
      water, or eyes that see in the dark. It might be a thick hide that takes 1 off the damage of each hit, a keen nose
      worth +1 when tracking, or swift legs that give +3 [[aptitude:Fast]]. Or it might be venom that poisons at a touch,
      as [[hazard:Snake Venom]] does unless the GM names another poison.
    range: self
    effects:
      lasts: rank minutes
      either:
        - {name: Claws, text: A weapon to attack with., grant: {list: weapons, entry: Claws}}
        - {name: Wings, text: You can fly.}
        - {name: Gills, text: You breathe water.}
        - {name: Night eyes, text: You see in the dark.}
        - {name: Thick hide, text: Takes 1 off each hit., change: {hide: 1}}
        - {name: Keen nose, text: +1 when tracking., rolls: {roll: task, input: difficulty, add: 1, toggle: Tracking}}
        - {name: Swift legs, grant: {list: aptitudes, entry: Fast, add: {rank: 3}}}
        - name: Venom
          text: Your touch poisons.
          buttons:
            label: Poison by touch
            when: at_table
            steps:
              - {choose: {touched: "[each for each in everyone if each != user]"}, title: "Whom do you touch?"}
              - ask: {poison: {type: entry, kind: hazard, where: row.ailment, default: Snake Venom}}
                about: The GM may name another poison.
                use: poison
                on: touched
  - name: Command the Green
    aliases: [entangle, control plants, vines, thorn whip, plant growth, plant magic, grow plants, grasping roots, wall of thorns, vine attack]
    text: >-
      Roots, briars and other plants come alive to hold, slash or part [[#Nearby|nearby]] targets. A harmful use deals
      its damage at once and is over. A harmless one lingers.
    range: nearby
    effects:
      to: several
      resist: {roll: resist, on: use, inputs: {against: against}}
      either:
        - {name: Thorn lash, damage: rank}
        - {name: Tangle, tone: bad, lasts: rank minutes}
  - name: Conjure Object
    aliases: [create item, summon a tool, minor creation, fabricate, make a key, make something from nothing, make an item appear, materialize, pull from thin air]
    text: >-
      You pull something small out of nowhere, such as a coin, candle, key, knife, crowbar, tool, mask, book or ritual
      implement. It melts away when its time is up. Anything intricate, symbolic or finely machined may come out flawed.
    effects: {lasts: rank hours}
  - name: Conjure Spirit
    aliases: [summon monster, summon creature, summon elemental, minion, familiar, summon a pet, summon an ally, call a creature, animal companion]
    text: >-
      A spirit takes on a solid body, shaped as you describe, and does as you say. Choose either a Level 1 NPC that
      stays a while or a mightier one that stays for a single round. It vanishes when its time ends or it is slain.
    effects:
      either:
        - name: Lasting spirit
          lasts: rank rounds
          summon: {type: character, name: Spirit, set: {level: 1, npc: true}, then: take-form}
        - name: Mighty spirit
          lasts: 1 round
          summon: {type: character, name: Spirit, set: {level: rank, npc: true}, then: take-form}
  - name: Cosmic Awareness
    aliases: [sense cosmic threats, cosmic sense, disturbance in the force, multiverse]
    text: >-
      While you [[#Concentration|concentrate]], you feel whatever endangers one chosen planet, the order of magic, the
      balance of the dimensions, the multiverse or reality itself.
    concentration: true
    effects: {lasts: rank hours, concentration: true}
  - name: Counterspell
    aliases: [dispel magic, cancel a spell, counter magic, interrupt a spell, negate, block a spell, stop a spell, break an enchantment, interrupt a caster, end a spell, stop enemy magic]
    text: >-
      Catch another power before it has fully taken hold, and pit your power roll against its user's. Win, and you cut
      it short, pick it apart, sap it or turn it around.
    opposed: true
    effects:
      to: one
      text: Cuts short a power as it takes hold.
      do: dispel
  - name: Curse
    aliases: [hex, bestow curse, jinx, debuff, evil eye, bane, bad luck, weaken an enemy, drain strength]
    text: >-
      One being [[#Nearby|nearby]] has a point of one aptitude spent, and it stays spent as long as the curse holds.
      Neither rest nor healing brings it back, but it is ready again when the curse ends.
    range: nearby
    effects:
      to: one
      tags: [curse]
      tone: bad
      again: stack
      refuse: {when: not sum(pools.ready), text: "{name} has no ready point to curse."}
      steps:
        choose: {cursed: "[each for each in pools if each.ready]"}
        title: Which aptitude does the curse spend?
        lines: "{cursed.ready} / {cursed.full} ready"
      name: Curse on {cursed}
      text: Keeps 1 point spent.
      change: {cursed.full: -1}
      lasts: rank days
  - name: Dimensional Seal
    aliases: [close a portal, seal a rift, dimensional lock, shut a gate, block a portal]
    text: >-
      You shut a way between worlds, planes or dimensions, whether it is a portal, a tear, a breach or a door that
      someone summoned.
    effects: {lasts: rank days}
  - name: Disguise Spell
    aliases: [disguise self, change appearance, glamour, magic disguise, seeming, look like someone else, change my face, look like a guard, illusory appearance]
    text: >-
      Onlookers take you for someone else, some other creature or a figure not worth fearing.
    range: self
    effects: {lasts: 2 * rank hours}
  - name: Divination
    aliases: [commune, locate object, locate person, oracle, ask the gods, fortune telling, find a lost object, find someone, tarot, scry for a person]
    text: >-
      You question the cosmos, played by the GM. Each question can seek a yes or no, the whereabouts of someone or
      something, or what took place somewhere [[#Nearby|nearby]].
    scaling:
      - {label: Asks, amount: 1, unit: question}
  - name: Earth Command
    aliases: [move earth, earthbending, stone shape, geomancy, geokinesis, earthquake, earth magic, wall of stone, dig a tunnel]
    text: >-
      While you [[#Concentration|concentrate]], the ground [[#Nearby|nearby]] obeys you. You can shift sand, dust and
      rock, floors and walls, and things that lie buried.
    range: nearby
    concentration: true
    effects: {lasts: rank hours, concentration: true}
  - name: Eldritch Barrier
    aliases: [force field, shield spell, wall of force, mage armor, magic shield, protection spell, block attacks, bubble, magic armor, conjure a barrier, energy shield, protective dome, shield an ally, invisible wall, sanctuary spell, deflect attacks]
    text: >-
      You shape sheer magic into a wall, dome, cage, platform, shield or suit of armor [[#Nearby|nearby]]. Choose either
      1 point of [[armor:|armor]] that holds a while, or a stronger barrier that holds for a single round.
    range: nearby
    effects:
      to: one
      tone: good
      either:
        - name: Lasting barrier
          text: 1 armor.
          lasts: rank rounds
          grant: {list: armor, entry: Eldritch Barrier, add: {points: 1}}
        - name: Strong barrier
          text: "{rank} armor."
          lasts: 1 round
          grant: {list: armor, entry: Eldritch Barrier, add: {points: rank}}
  - name: Eldritch Sword
    aliases: [magic sword, spiritual weapon, summon weapon, shadow blade, pact blade, soul blade, psychic blade]
    text: >-
      A blade of magic forms in your hand. In close combat it cuts flesh and the supernatural alike. It hits as a
      [[weapon:Sword]] does, unless the GM names another damage modifier.
    range: melee
    effects:
      text: A weapon to attack with.
      lasts: rank minutes
      title: Eldritch Sword
      button: Apply
      ask:
        edge: {type: modifier, default: 0, label: Damage modifier, help: "A sword's, unless the GM names another."}
      grant: {list: weapons, entry: Eldritch Sword, add: {damage: edge}}
  - name: Exorcism
    aliases: [remove curse, cast out a demon, cleanse a haunting, break a curse, exorcise, get rid of a ghost, lift a curse, possessed, drive out a spirit, demonic possession cure, cure a curse]
    text: >-
      With a rite of command, you rid someone or something of a demon, haunting, curse or infestation of spirits. What
      you are casting out resists, in an opposed roll.
    opposed: true
    effects: {to: one, text: Ends a curse or a possession., do: dispel, given: {tag: "'curse'"}}
  - name: Fire Summoning
    aliases: [fireball, fire bolt, fire spell, burning hands, pyromancy, light spell, throw fire, shoot flames, fire magic, create fire, make light, fire attack, wall of fire]
    text: >-
      Flames answer your call and stay while you [[#Concentration|concentrate]]. Turn them on a [[#Nearby|nearby]]
      enemy, or use them for a rite, for cleansing, for heat or to see by.
    range: nearby
    concentration: true
    effects:
      - either:
          - {name: Burn a foe, to: one, damage: rank}
          - {name: Only kindle it}
      - {lasts: rank minutes, concentration: true}
  - name: Foresight
    aliases: [augury, omen, prophecy, predict the future, portent, danger ahead, read the future, fortune teller]
    text: >-
      You read the omens for a choice, path or peril that is right before you. Ask the cosmos, played by the GM, in a
      few words. It replies with a hopeful sign, a warning in symbols or a foreboding.
    scaling:
      - {label: Asks, amount: 1, unit: question}
  - name: Heal
    aliases: [cure wounds, healing spell, healing word, cure poison, cure disease, restoration, heal an ally, heal a friend, magic healing, cleric healing, remove poison]
    text: >-
      You restore a [[#Nearby|nearby]] target. For each mending, choose whether to ready one of their spent points or to
      end one ailment of the body, such as poison, disease, shock or a bleeding wound.
    range: nearby
    effects: {to: one, tone: good, heal: rank, text: "Mends {counted(rank, 'point or ailment', 'points or ailments')}."}
  - name: Invisibility
    aliases: [invisible, turn invisible, vanish, unseen, invis, hide with magic, cloak, become unseen, hide from sight]
    text: >-
      You fade from view, hidden from ordinary eyes, cameras, spirits or magical senses.
    range: self
    effects: {lasts: rank minutes}
  - name: Lightning Summoning
    aliases: [lightning bolt, call lightning, shocking grasp, thunderbolt, electrokinesis, throw lightning, lightning spell, electric shock, force lightning, chain lightning, electrocute someone, shoot lightning]
    text: >-
      A mystic bolt strikes one [[#Nearby|nearby]] target in a flash. It can jolt, stun or destroy, or charge the target
      with energy.
    range: nearby
    effects: {to: one, damage: rank}
  - name: Mystic Message
    aliases: [sending, message spell, long distance message, contact another plane, send a message, talk over distance]
    text: >-
      While you [[#Concentration|concentrate]], you converse by thought, by symbol or through the astral, even with
      someone far away or in another dimension.
    range: other worlds
    concentration: true
    effects: {until: ended, concentration: true}
  - name: Mystic Tracking
    aliases: [hunter's mark, track magic, follow a trail, find the path, trace a spell]
    text: >-
      While you [[#Concentration|concentrate]], you can stay on a magical trail, whether it winds through cities,
      dreams, astral space or other dimensions.
    range: other worlds
    concentration: true
    effects: {lasts: rank hours, concentration: true}
  - name: Psychic Shield
    aliases: [mind blank, mental shield, block telepathy, mind shield, prevent possession, protect my mind, resist telepathy, block mind reading, mind barrier]
    text: >-
      You wall off the mind against those who would reach it by telepathy, possess it, dominate it, send it nightmares
      or meddle with its memories.
    effects: {to: one, lasts: rank hours, tone: good}
  - name: Reveal the Unseen
    aliases: [see invisibility, faerie fire, reveal hidden, glitterdust, detect invisible, find hidden enemies, expose a disguise]
    text: >-
      Creatures [[#Nearby|nearby]] that are hiding, in disguise, invisible or veiled by magic stand out for all to see.
    range: nearby
    effects: {lasts: rank minutes}
  - name: Soul Sight
    aliases: [detect evil, detect possession, detect curse, see souls, divine sense, detect good, detect demons]
    text: >-
      You look into those [[#Nearby|nearby]] and see their souls and auras, along with any curse, possession, wound of
      the spirit or secret corruption.
    range: nearby
    effects: {lasts: rank minutes}
  - name: Speak with the Dead
    aliases: [speak with dead, talk to ghosts, seance, question a corpse, medium, ouija, contact the dead, ask a ghost]
    text: >-
      You question a ghost, a corpse, a grave or the presence of an ancestor. It has to reply, though it need not be
      clear or kind.
    scaling:
      - {label: Asks, amount: 1, unit: question}
  - name: Spirit Banishment
    aliases: [banish, banishment, turn undead, dismissal, end possession, get rid of a demon, send a spirit away, repel undead, send back to hell, rebuke undead]
    text: >-
      You force a ghost, demon, possessing spirit or other hostile entity to quit a person, thing, home or realm. It
      fights to stay, in an opposed roll.
    opposed: true
    effects:
      to: one
      text: Ends a possession, or sends a summoned creature away.
      say: The entity is driven out.
      end: effects('possession') + effects('summoned')
  - name: Spirit Summoning
    aliases: [summon demon, summon a ghost, planar ally, call a spirit, invoke, call an angel]
    text: >-
      Shades, spirits, demons or beings from outside this dimension appear at your call, for you to question, bargain
      with or face down.
    effects: {lasts: rank rounds}
  - name: Warding
    aliases: [ward, magic circle, protection from evil, glyph of warding, repel spirits, protect a place, alarm, keep spirits out, pentagram, elder sign, keep demons out, protect against demons]
    text: >-
      You ring the [[#Nearby|nearby]] area with an unseen line. Any spirit, summoned monster or possessed creature that
      tries to cross is thrown back and takes the damage.
    range: nearby
    effects:
      lasts: rank days
      text: Crossing deals {rank} damage.
      buttons:
        label: Something crosses
        when: at_table
        choose: {intruder: everyone}
        do: harm
        on: intruder
        given: {damage: rank, guarded: false, level: level}
  - name: Water Summoning
    aliases: [control water, waterbending, create water, hydrokinesis, fog cloud, tidal wave, water magic, put out a fire, wall of water, extinguish flames, move water, shape water]
    text: >-
      While you [[#Concentration|concentrate]], waves, rain, mist or plain water come to the area [[#Nearby|nearby]].
      They can defend, heal, drown or wash clean.
    range: nearby
    concentration: true
    effects:
      lasts: rank hours
      concentration: true
      buttons:
        label: Put out a fire
        when: at_table
        steps:
          - let: {alight: "[each for each in everyone if each.is_burning]"}
          - {when: not alight, refuse: Nobody is burning.}
          - {choose: {doused: alight}, title: "Whose fire goes out?", do: douse, on: doused}
  - name: Weather Spell
    aliases: [control weather, summon a storm, make it rain, weather magic, rainmaking, change the weather, call a blizzard, stop the rain]
    text: >-
      You change the weather, from wind, cloud, rain and storm to temperature and air pressure. Choose either one
      [[#Nearby|nearby]] area for hours, or a wide stretch of country for minutes.
    effects:
      either:
        - {name: Nearby weather, lasts: rank hours}
        - {name: Wide weather, text: "Covers a radius of {counted(rank, 'mile')}.", lasts: rank minutes}
  - name: Wind Summoning
    aliases: [gust of wind, airbending, control air, aerokinesis, wind wall, air magic, tornado, blow away, thunderwave, air blast]
    text: >-
      While you [[#Concentration|concentrate]], winds blow through the [[#Nearby|nearby]] area as you direct. They can
      shove, lift or scatter things, clear away gas, bear a sound along or hold off fliers.
    range: nearby
    concentration: true
    effects: {lasts: rank hours, concentration: true}
