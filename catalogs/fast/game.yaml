format: 3
title: Fast TTRPG
version: "9"
tagline: Two dice, any genre. Your aptitudes are your bonus and your hit points.
credit: Fast TTRPG is its author's design. The X-Card was created by John Stavropoulos.
style: pulp
accent: "#c2410c"
order: 1

chapters: [index, how-to-play, tasks, characters, combat, powers, equipment, starships, first-evening, playing-on-screen, reference]

numbers:
  success: 9
  benefit: 15
  aptitude_cap: 6
  help_cap: 3
  gear_cap: 1
  easy: 3
  extreme: -6
  easier: 1
  harder: -1
  push_cost: 1
  points_per_rest_hour: 1
  points_per_repair_hour: 1
  round: 6 seconds
  hit_damage: 1
  benefit_damage: 3
  least_damage: 1
  knock_out_damage: 1
  knock_out: 1 minute
  death_damage: 2
  benefit_effect: 2
  compulsion: 10 minutes
  running_multiple: 2
  evade_bonus: 1
  analyze_bonus: 1
  tractor_levels_per_point: 10
  shuttle_level: 7
  backstory_words: 100

kinds:
  aptitude:
    title: Aptitudes
    group_label: Genre
    aliases: [skills, stats, attributes, abilities, traits]
    text: What a character is good at. Each ready point adds to a fitting roll, and soaks up a point of harm.
    check: task
    fields:
      nature: {type: choice, options: [physical, mental, social, spiritual, power], required: true}
      source: {type: boolean, label: Power source}
      tradition: {type: boolean, label: May help a power}
      spirit: {type: boolean, label: Helps related tasks and powers, facet: false}
      fights: {type: boolean, hidden: true}
      resists: {type: boolean, hidden: true}
  power:
    title: Powers
    group_label: Genre
    aliases: [spells, spell list, superpowers]
    text: Feats beyond the human. You need a power source to use one, and its own ready rank sets how much it does.
    check: power power={id}
    fields:
      range: {type: choice, options: [self, touch, melee, nearby, far, other worlds]}
      concentration: boolean
      opposed: {type: boolean, label: Opposed roll}
      scaling: {type: rate, many: true, label: Scales}
    takes:
      rank: {low: 1, default: 1, help: The rank that it works at.}
      against: {low: 1, default: success, label: Power roll, help: The total that a resistance roll must match.}
  weapon:
    title: Weapons
    view: table
    aliases: [guns, arms, weapon list]
    text: A weapon's damage adds to the damage of the hit.
    check: attack weapon={id}
    compare: [aptitude]
    fields:
      range: {type: link, kind: range, many: true, required: true, facet: true}
      damage: {type: modifier, required: true}
      area: {type: quantity, label: Area radius}
      ongoing_fire: {type: link, kind: hazard, facet: false}
    effects:
      name: Burning
      when: entry.ongoing_fire and not effects('fire')
      to: several
      tags: [hazard, fire]
      text: Burns for {dose(entry.ongoing_fire)}.
      tone: bad
      while: state != 'dead'
      every: entry.ongoing_fire.per
      repeat: {do: endure-hazard, given: {hazard: entry.ongoing_fire, times: times}}
      resist: {roll: task, label: Put it out, on: any}
  armor:
    title: Armor
    view: table
    text: Spend [[#Armor|armor points]] in place of your own, against harm that the armor could stop.
    fields:
      points: {type: integer, label: Armor points, required: true}
      stacks: {type: boolean, label: Adds to other armor}
  gear:
    title: Equipment
    singular: Gear
    aliases: [items, tools, kit, inventory]
    text: Superior gear may add +[[=gear_cap]] to a task that it suits.
    check: task gear=1
    fields:
      aptitude: {type: link, kind: aptitude, required: true, facet: true}
  language:
    title: Languages
    group_label: Setting
    fields:
      speakers: {type: text, label: Used by}
  character:
    title: Example characters
    singular: Character
    aliases: [pregens, sample characters, premade]
    fields:
      level: {type: integer, required: true}
      aptitudes: {type: ranks, kind: aptitude, required: true}
      powers: {type: ranks, kind: power}
  foe:
    title: Ready foes
    singular: Foe
    text: Opponents for [[#Non-player characters|any scene]]. They are this book's own, and not part of the game.
    fields:
      level: {type: integer, required: true}
      aptitudes: {type: ranks, kind: aptitude, required: true}
      powers: {type: ranks, kind: power}
      weapons: {type: link, kind: weapon, many: true}
      armor: {type: link, kind: armor, many: true}

  hazard:
    title: Hazards
    section: Tables
    view: table
    aliases: [environmental damage, dangers]
    text: Harm with no attacker. A [[#Hazards|hazard]] deals its damage once, or again for each span of time or height.
    check: hazard hazard={id}
    fields:
      damage: {type: integer, required: true}
      per: quantity
      lasts: quantity
      starts: {type: quantity, label: Starts after}
      onset_days: {type: dice, label: Days to onset}
      temperature: quantity
      physical: {type: boolean, label: Armor may help}
      ailment: {type: boolean, label: Healing ends it}
      followed_by: {type: link, kind: hazard, facet: false}
    effects:
      - when: not entry.per and state != 'dead' and (entry.physical or type != 'ship')
        to: several
        do: meet-hazard
        given: {hazard: entry, times: 1}
      - when: entry.per and not goes_on(entry) and state != 'dead' and (entry.physical or type != 'ship')
        to: several
        button: Take it
        title: "{entry}"
        ask: {height: {type: text, default: 10 ft, help: Such as 30 ft or 9 m.}}
        do: fall-from
        given: {hazard: entry, height: height}
      - when: goes_on(entry) and state != 'dead' and (entry.physical or type != 'ship')
        to: several
        tags: [hazard]
        tone: bad
        text: "{dose(entry)}."
        again: keep
        while: state != 'dead'
        starts: entry.onset_days days
        lasts: entry.lasts
        every: entry.per
        repeat: {do: endure-hazard, given: {hazard: entry, times: times}}
        at_end: {when: entry.followed_by, use: entry.followed_by}
        buttons: &one_step {label: "Pass {entry.per}", when: not at_table, wait: entry.per}
      # What armor cannot stop, such as poison or a vacuum, is a danger to people and not to their ships.
      - {when: not entry.physical and type = 'ship', to: several, say: "Untouched by {entry}."}
  deprivation:
    title: Deprivations
    section: Tables
    check: deprivation deprivation={id}
    fields:
      need: {type: quantity, label: Daily need}
      starts: {type: quantity, label: Starts after}
      loss: {type: integer, label: Physical points lost, required: true}
      per: {type: quantity, required: true}
      stops_rest: {type: boolean, label: Stops recovery}
    effects:
      when: state != 'dead'
      to: several
      tags: [hazard]
      tone: bad
      text:
        - Drains {counted(entry.loss, 'physical point')} every {entry.per}.
        - {when: entry.stops_rest, text: Rest restores nothing.}
      again: keep
      while: state != 'dead'
      starts: entry.starts
      every: entry.per
      repeat: {do: go-without, given: {lack: entry, times: times}}
      change: {recovery: {times: if entry.stops_rest then 0 else 1}}
      buttons: *one_step
  resistance:
    title: Object resistance
    singular: Object
    section: Tables
    view: table
    text: How much damage an [[#Objects|object]] can take. Any more disables or destroys it.
    fields:
      points: {type: integer, label: Resistance, required: true}
  benefit:
    title: Extra benefits
    singular: Extra benefit
    section: Tables
    view: table
    random: true
  complication:
    title: Complications
    section: Tables
    view: table
    random: true

  range:
    title: Ranges
    section: Benchmarks
    view: table
    aliases: [distances, range bands]
    text: Each range reaches as far as its distance. An order of magnitude is only a scale, and runs to the next row.
    ladder: distance
    fields:
      distance: quantity
      rough: {type: boolean, label: Order of magnitude, facet: false}
      penalty: {type: modifier, label: Attacks}
  movement:
    title: Movement
    section: Benchmarks
    view: table
    aliases: [speed, how far can I move, running]
    text: How far you move in a round, by your rank in [[aptitude:Fast]]. Running covers [[=running_multiple]] times as much.
    ladder: rank
    fields:
      rank: {type: modifier, label: Fast, required: true, hidden: true}
      distance: {type: quantity, label: Per round, required: true}
  strength:
    title: Strength
    section: Benchmarks
    view: table
    aliases: [lifting, carrying capacity, encumbrance]
    text: What you can carry and lift, by your rank in [[aptitude:Strong]].
    ladder: rank
    fields:
      rank: {type: modifier, label: Strong, required: true, hidden: true}
      carry: {type: quantity, required: true}
      lift: {type: quantity, required: true}
  privilege:
    title: Privilege
    section: Benchmarks
    group_label: Era
    view: table
    aliases: [social class, wealth, status]
    text: Your place in society, by your rank in [[aptitude:Privileged]]. Between two rows, use the lower.
    ladder: rank
    fields:
      rank: {type: modifier, label: Privileged, required: true}
  tier:
    title: Level tiers
    singular: Level tier
    section: Benchmarks
    view: table
    ladder: levels
    fields:
      levels: {type: span, label: Level, required: true}
  ftl:
    title: FTL speeds
    singular: FTL speed
    section: Benchmarks
    group_label: Setting
    view: table
    aliases: [warp, jump, hyperspace, faster than light]
    text: How far a ship travels in a day. Its Speed is its ready [[ship-aptitude:FTL Drive]].
    ladder: speed
    proportional: true
    fields:
      speed: {type: integer, required: true, hidden: true}
      distance: {type: quantity, label: Per day, required: true}
  scan:
    title: Scanning ranges
    singular: Scanning range
    section: Benchmarks
    view: table
    aliases: [sensor range]
    text: What a ship's sensors can tell at each distance.
    ladder: distance
    fields:
      distance: {type: quantity, label: Roughly}
      rough: {type: boolean, hidden: true, facet: false}

  ship-aptitude:
    title: Ship aptitudes
    section: Starships
    fields:
      range: {type: link, kind: range}
      at_zero: {type: text, label: At zero}
  ship-action:
    title: Ship actions
    section: Starships
  ship-feature:
    title: Ship features
    section: Starships
    fields:
      range: {type: link, kind: range}
      scaling: {type: rate, many: true, label: Scales}
  ship:
    title: Example ships
    singular: Ship
    section: Starships
    fields:
      level: {type: integer, required: true}
      aptitudes: {type: ranks, kind: ship-aptitude, required: true}
      features: {type: ranks, kind: ship-feature}
      armor_class: {type: integer, label: Armor Class (unused)}
