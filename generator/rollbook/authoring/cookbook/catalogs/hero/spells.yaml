kind: spell
entries:
  - name: Ember dart
    circle: First circle
    text: A spark finds a foe that you can see, and clings.
    effects:
      name: Smoldering
      to: one
      tone: bad
      damage: 2d6
      lasts: 2 rounds
      every: 1 round
      repeat: {damage: 1}
  - name: Mend flesh
    circle: First circle
    text: Wounds close at your touch.
    effects: {to: one, heal: 1d8 + 2}
  - name: Fog step
    circle: Second circle
    text: You thin to mist and gather again up to ten paces away, still hard to make out.
    effects: {tone: good, lasts: 1 round, change: {armor: 2}}
  - name: Thunderhead
    circle: Third circle
    text: Lightning strikes everyone in a room, and leaves them dazzled.
    effects:
      name: Dazzled
      to: several
      tone: bad
      damage: 5d6
      lasts: 1d4 rounds
      rolls: {roll: strike, input: bonus, add: -1d4}
