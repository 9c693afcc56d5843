kind: weapon
group: Bold-Going Sci-Fi
entries:
  - name: Hand Phaser
    strength: [5]
    rate_of_fire: [1]
    rounds: 10
    band: short
    stun: d6
    aliases: [ray gun, laser pistol, stun gun, blaster, energy pistol]
    text: Set it to stun, and anyone you hit must pass a [[Toughness]] test or be stunned.
    effects: &stun
      name: Stunned
      to: one
      tone: bad
      text: The stunned lose their turns.
      resist: {roll: test, taps: {attribute: toughness}}
      lasts: entry.stun rounds
  - name: Phaser Rifle
    strength: [5]
    rate_of_fire: [1d3]
    rounds: 30
    band: long
    stun: d6
    aliases: [laser rifle, energy rifle, beam weapon]
    text: Stuns just as the [[Hand Phaser]] does, if you set it to.
    effects: *stun
