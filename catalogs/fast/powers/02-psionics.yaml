kind: power
group: Psionics
entries:
  - name: Biokinesis
    aliases: [psychic healing, psychic surgery, regenerate, body control, heal myself, purge poison, healing factor]
    text: >-
      Your mind mends the body of a [[#Nearby|nearby]] target. Each mending either readies one spent point or ends one
      bodily condition, such as shock, bleeding, disease or poison.
    range: nearby
    effects: {to: one, tone: good, heal: rank, text: "Mends {counted(rank, 'point or ailment', 'points or ailments')}."}
  - name: Cryokinesis
    aliases: [ice, freeze, ice wall, frost spell, cone of cold, slow enemies, ice magic, freeze water, ray of frost, frostbolt, ice blast]
    text: >-
      You draw the heat out of things, to turn water to ice, raise a barrier, slow your foes or keep an object from
      spoiling.
    effects: {lasts: rank minutes}
  - name: Fear Illusion
    group: [Psionics, Sorcery]
    aliases: [phantasmal killer, cause fear, terrify, scare, worst nightmare, make them flee, frighten with magic]
    text: >-
      You give shape to what your target dreads. They see it, feel it, or face it as a phantom that attacks.
    effects: {to: one, lasts: rank minutes, tone: bad}
  - name: Induce Sleep
    aliases: [sleep, sleep spell, put to sleep, slumber, knock out with magic, lullaby, make someone sleep, sleep a guard, send to sleep]
    text: >-
      Choose [[#Nearby|nearby]] creatures whose Levels add up to no more than you can affect. They sink into a deep
      sleep. Harm or a good shake wakes a sleeper early.
    range: nearby
    scaling:
      - {label: Affects, amount: 1, unit: Level}
    effects:
      - to: several
        refuse:
          when: sum(targets.level) > rank
          text: Their Levels come to {sum(targets.level)}, and the sleep affects only {rank}.
      - name: Sleep
        to: several
        tags: [asleep]
        tone: bad
        text: Takes no turns until harmed or shaken awake.
        resist: {roll: resist, inputs: {against: against}}
        lasts: rank hours
        until: damaged
  - name: Precognition
    aliases: [see the future, danger sense, premonition, spider sense, precog, sixth sense, foretell, know what happens next, predict an attack]
    text: >-
      You glimpse what is about to happen. Put short questions to the cosmos, played by the GM, about a danger, route or
      choice just ahead. Each answer comes as a good sign, a symbolic warning or a sense of dread.
    scaling:
      - {label: Asks, amount: 1, unit: question}
  - name: Psychometry
    aliases: [object reading, read an object, identify, legend lore, postcognition, see the past, history of an object]
    text: >-
      Lay a hand on an object and question the cosmos, played by the GM, about it. You can ask about its history, what
      happened around it, its location or who has owned it.
    range: touch
    scaling:
      - {label: Asks, amount: 1, unit: question}
  - name: Pyrokinesis
    aliases: [psychic fire, firestarter, control fire, ignite, set on fire, burn with my mind]
    text: >-
      You think fire into being and keep it alight while you [[#Concentration|concentrate]]. It can burn a
      [[#Nearby|nearby]] foe, give light or warmth, purify, or serve in a ritual.
    range: nearby
    concentration: true
    effects:
      - either:
          - {name: Burn a foe, to: one, damage: rank}
          - {name: Only kindle it}
      - {lasts: rank minutes, concentration: true}
  - name: Technopathy
    aliases: [talk to machines, control machines, psychic hacking, cyberpathy, technomancy, hack with my mind, command a robot, control electronics, control technology]
    text: >-
      While you [[#Concentration|concentrate]], [[#Nearby|nearby]] devices hear your thoughts. Robots, vehicles,
      computers, sensors, locks and other machines answer simple questions and take basic orders.
    range: nearby
    concentration: true
    effects: {lasts: rank minutes, concentration: true}
  - name: Telekinesis
    aliases: [move things with your mind, mage hand, force push, psychokinesis, TK, levitate, lift with the mind, throw things with your mind, force pull, force choke, move objects, grab from a distance, mind over matter, pull an object to me]
    text: >-
      Choose one. Either your mind moves one thing [[#Nearby|nearby]], be it a creature, an object, a barrier or a heap
      of loose items, or it exerts a force with its own [[aptitude:Strong]] rank for a single round. The
      [[strength:|strength table]] shows what that can lift.
    range: nearby
    effects:
      either:
        - {name: Mental grip, lasts: rank rounds}
        - name: Force
          lasts: 1 round
          text: A force of Strong +{rank}.
          rolls: {roll: task, input: aptitude, set: rank, toggle: The force does it}
  - name: Telepathy
    aliases: [mind speak, mind link, mental message, psychic communication, mind reading, read minds, read thoughts, talk silently, mind meld, hear thoughts, mind probe, send thoughts, talk in their head]
    text: >-
      You trade words, pictures and feelings with another mind, without a sound. Reach either one willing creature
      [[#Nearby|nearby]] or, more briefly, one mind you know anywhere in the world.
    range: far
    effects:
      either:
        - {name: Telepathy nearby, lasts: 10 * rank minutes}
        - {name: Telepathy worldwide, lasts: rank minutes}
  - name: Teleport
    id: teleport-psionic
    aliases: [psionic teleport, blink, misty step, psychic jump, jaunt]
    text: >-
      With a thought, you jump to a spot within reach that you can see or remember well, taking willing
      [[#Nearby|nearby]] creatures with you. It is more limited than the [[power:teleport|usual Teleport]].
    scaling:
      - {label: Reaches, amount: 100, unit: ft}
      - {label: Carries, amount: 1/2, unit: creature}
