format: 3
title: $title
version: "1"
tagline: Small mice, big city, and the mail due by dawn.
accent: "#2f6f73"

# Each number is stated once, here. The chapters, the odds, the roller and the sheet all follow it.
numbers:
  clean: 10
  messy: 7
  best_knack: 3
  starting_pluck: 5

chapters: [rules, reference]

# Each kind of entry gets a page, with filters and sorting for its fields.
kinds:
  weapon:
    title: Weapons
    text: Whatever the big folk dropped. A courier carries one.
    check: scrap weapon={id}
    fields:
      damage: modifier
      reach: {type: choice, options: [whisker, tail, across the room]}
      weight: quantity
      notes: text
  creature:
    title: Creatures
    aliases: [monsters, bestiary, enemies]
    text: Who else is up at this hour.
    fields:
      menace: {type: integer, required: true}
      harm: dice
      flies: boolean
      fears: {type: link, kind: weapon, many: true}
  twist:
    title: Twists
    aliases: [complications]
    text: The price of a messy [[#Dares|dare]]. Draw one, or pick the worst.
    random: true

checks:
  dare:
    title: Dare
    summary: Roll 2d6 and add a knack. {clean} is clean, and {messy} is messy.
    rule: Dares
    inputs:
      knack: {type: modifier, low: -1, cap: best_knack}
      helped: {type: boolean, label: A friend helps}
    dice:
      - {when: helped, roll: 3d6kh2}
      - 2d6
    add: knack
    outcomes:
      - {name: clean, tone: good, when: total >= clean, text: "You do it, and nobody wakes."}
      - {name: messy, tone: mixed, when: total >= messy, text: "You do it, with a twist.", draw: twist}
      - {name: caught, tone: bad, text: It goes wrong. Lose a point of Pluck.}
  scrap:
    title: Scrap
    summary: Roll 2d6 and add a knack and your weapon's damage, against {messy} plus the creature's menace.
    rule: Scraps
    inputs:
      knack: {type: modifier, low: -1, cap: best_knack}
      weapon: {type: entry, kind: weapon}
      foe: {type: entry, kind: creature}
    dice: 2d6
    add: [knack, weapon.damage]
    outcomes:
      - {name: routed, label: It flees, tone: good, when: total >= messy + foe.menace}
      - {name: mauled, label: You are mauled, tone: bad, text: "Roll its harm, and lose that much Pluck."}

sheet:
  title: Courier
  stats:
    scurry: {type: modifier, low: -1, high: best_knack, default: 2}
    squeak: {type: modifier, low: -1, high: best_knack, default: 1}
    gnaw: {type: modifier, low: -1, high: best_knack}
  tracks:
    pluck: starting_pluck
  entries: [weapon]
  checks:
    dare: knack
    scrap: knack
