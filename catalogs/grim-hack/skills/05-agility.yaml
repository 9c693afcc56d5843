kind: skill
group: Agility
entries:
  - name: Acrobatics
    aliases: [contortionist, escapology, tumble, escape bonds, gymnastics, escape artist, balance on a ledge, slip ropes, parkour]
    text: You tumble and balance, bend like a contortionist and wriggle out of bonds.
    attributes: [Agility]
  - name: Athletics
    aliases: [swim, dive, scuba, parachute, sports, run, sprint, marathon, chase on foot]
    text: You are at home on a cliff, in the water and in the air.
    attributes: [Agility, Strength]
    subskills: [Climbing, Jumping, Parachuting, Swimming, SCUBA, Throwing]
  - name: Dance
    aliases: [ballroom, waltz, footwork]
    text: You know the steps and look good taking them.
    attributes: [Agility]
  - name: Dodge
    aliases: [evade, disengage, avoid attack, retreat, flee melee, dodge an attack, get out of the way, take cover, sidestep, withdraw]
    text: You get out of an attack's way. It is also how you break off from a melee safely.
    attributes: [Agility]
  - name: EVA
    aliases: [spacewalk, zero g, microgravity, weightless, spacesuit, walk on the hull]
    text: Microgravity hampers everything physical that you do, but far less once you are trained for it.
    attributes: [Agility]
    bonus: -10
    applies: Physical acts in microgravity
    untrained: -50
    effects:
      name: Microgravity
      to: several
      tone: bad
      until: ended
      text: Physical tests take {signed(entry.bonus)} with EVA, and {signed(entry.untrained)} without it.
      rolls:
        - &weightless
          input: modifier
          add: if find(skills, entry) then entry.bonus else entry.untrained
          when: attribute in physical and skill != entry
        - {<<: *weightless, input: attacker}
        - against: true
          input: defender
          add: if find(target.skills, entry) then entry.bonus else entry.untrained
          when: (if defense.best then defense.best else defense) in physical and defense != entry
  - name: Move Silently
    aliases: [silent move, tiptoe, creep, sneak]
    text: You make no sound as you go. To stay out of sight, use [[Stealth]].
    attributes: [Agility]
