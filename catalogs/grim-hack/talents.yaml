kind: talent
entries:
  - name: Acute Hearing
    attribute: Cunning
    bonus: +20
    applies: Listening
    aliases: [keen ears, eavesdrop, good hearing, hear better]
    text: You catch the creak and the whisper that others miss.
  - name: Ambidextrous
    attribute: Dexterity
    bonus: +20
    applies: Work that takes both hands
    aliases: [off hand, dual wield, left handed, two weapons, two-weapon fighting]
    text: Either hand serves you equally, so using the off hand never puts you at a disadvantage.
  - name: Excellent Vision
    attribute: Cunning
    bonus: +20
    applies: Searching and noticing
    aliases: [eagle eyed, keen sight, eyesight, sharp eyes]
    text: Little escapes your eye.
  - name: Fleet Footed
    attribute: Movement
    becomes: 5
    already: 6
    aliases: [fast runner, swift, sprinter]
    text: You were always the first one over the hill.
  - name: Hardy
    attribute: Wounds
    wounds: +3
    aliases: [extra wounds, more hit points, hard to kill, more health, extra hp]
    text: It takes more to put you down. These Wounds come on top of the usual limit of [[=wounds_cap]].
  - name: Indomitable Will
    attribute: Will Power
    bonus: +20
    applies: Resisting psychological effects
    aliases: [iron will, fearless, brave, strong minded]
    text: Your mind holds when others crack.
  - name: Resistance to Disease
    attribute: Toughness
    bonus: +20
    applies: Resisting disease
    aliases: [immune system, never sick, healthy]
    text: You were born with a body that shrugs off sickness.
  - name: Resistance to Poison
    attribute: Toughness
    bonus: +20
    applies: Resisting poison
    aliases: [poison immunity, iron stomach, venom proof]
    text: A dose that would fell your friends may only turn your stomach.
  - name: Lightning Reflexes
    attribute: Agility
    bonus: +20
    applies: Turn order
    turn_order: true
    aliases: [go first, fast reactions, initiative bonus, quick reflexes]
    text: You are moving while the rest are still deciding.
  - name: Luck
    uses: d6
    aliases: [lucky, fortune, adjust a roll, nudge the dice]
    text: >-
      The GM rolls your uses in secret, once each adventure. A use shifts any roll by [[=luck_shift]], or a
      d[[=test_die]] roll by [[=luck_test_shift]].
    effects: {uses: entry.uses, secret: true, tone: good, text: Shifts a failed test.}
  - name: Very Resilient
    attribute: Toughness
    becomes: 40
    already: 50
    variant: 45
    aliases: [tough, sturdy, rugged]
    text: You are built like a gatepost.
  - name: Very Strong
    attribute: Strength
    becomes: 40
    already: 50
    variant: 45
    aliases: [mighty, muscular, burly]
    text: You have never needed help with the other end of anything.
