kind: power
group: Core
entries:
  - name: Blast
    group: [Core, Sorcery]
    aliases: [magic missile, eldritch blast, energy bolt, attack spell, zap, eye beams, ranged spell, damage spell, shoot energy, cantrip, magic attack, laser eyes, psychic attack, offensive spell]
    text: >-
      You hurl raw energy at one [[#Nearby|nearby]] target and hurt it. Whether it looks like a beam, a bolt, a pulse or
      a missile is up to you.
    range: nearby
    effects: {to: one, damage: rank}
  - name: Charm
    group: [Core, Sorcery]
    aliases: [charm person, mind control, befriend, enchant, enthrall, hypnotize, make them like me, control a mind, mind trick, jedi mind trick, brainwash someone, make a friend with magic, influence a mind]
    text: >-
      One living creature [[#Nearby|nearby]] comes to see you as a friend it can trust. The charm breaks if you or your
      allies harm it. It does nothing to the undead, machines, constructs or anything else that isn't alive.
    range: nearby
    effects:
      to: one
      lasts: rank days
      tone: bad
      text: Trusts the caster until harmed by their side.
      on: {hit: {do: ask-who-struck, given: {spell: entry.name}}}
  - name: Clairvoyance
    group: [Core, Psionics]
    aliases: [remote viewing, scry, see through walls, clairaudience, arcane eye, see far away, x-ray vision, spy from afar, see a distant place, remote sight, see through a door, magic eye]
    text: >-
      Pick a [[#Nearby|nearby]] spot that you know, can name or can picture clearly. While you
      [[#Concentration|concentrate]], you watch and listen as if you stood there.
    range: nearby
    concentration: true
    effects: {lasts: rank minutes, concentration: true}
  - name: Illusion
    group: [Core, Sorcery]
    aliases: [minor illusion, silent image, mirage, phantasm, fake sound, make a fake image, hologram, trick the senses, fake monster, illusory wall]
    text: >-
      You fool the senses with a sight, a sound, a smell or a whole scene [[#Nearby|nearby]]. Use it to hide something,
      lead someone astray, amuse or scare.
    range: nearby
    effects: {lasts: rank minutes}
  - name: Teleport
    id: teleport
    group: [Core, Sorcery]
    aliases: [teleportation, dimension door, fast travel, recall, tp, teleport away, apparate, instant travel, town portal]
    text: >-
      You vanish and at once appear somewhere that you can see or remember well, however far off. Willing creatures
      [[#Nearby|nearby]] can come along. Psychics have [[power:teleport-psionic|their own version]].
    range: far
    scaling:
      - {label: Carries, amount: 1, unit: creature, per: Level}
