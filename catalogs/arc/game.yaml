format: 3
title: ARC
version: 2.0.0a
tagline: Dice with any number of sides. Talent gives you more of them, and training makes them bigger.
credit: ARC is its author's design.
style: classic
accent: "#4c3a8f"
order: 3

chapters:
  [index, dice, characters, skills, initiative, combat, damage, luck, social, objects, pirates, supernatural, playing-on-screen, reference]

numbers:
  default_attribute: 2
  default_sides: 30
  high_die_per_hit: 10
  points_per_attribute: 5
  sides_per_point: 4

  boost_cap: 3
  sides_per_price_band: 10
  price_band_rise: 1
  free_proficiency_cp: 20
  refund_share: 1/2
  cpiece: 1/100
  training_hours_per_cp: 50
  training_hours_per_day: 8

  below_clueless: -10
  unqualified_ranks: 2
  unusual_ranks: 1
  profession_cap: 20
  adequate_work: 20
  footing_percent_per_hit: 20

  initiative_sides: 6
  extra_action_gap: 10
  lowest_count: 1
  load_seconds: 4
  fastest_load_seconds: 1

  off_hand: -10
  undisciplined: -10
  feint_hits_per_die: 3
  hit_while_firing: -10
  felled_while_firing: -20
  dice_per_extra_weapon: 1
  sides_per_extra_pair: -5

  blast_damage_per_foot: 4
  dr_per_backlash: 8
  flare_target: 20
  flare_multiple: 2
  flare_embedded_damage: 15
  wear_share: 1/2
  broken_share: 1/2
  broken_penalty: -1
  miracle_sides: 20

  reaction_dice: 4
  reaction_sides: 6
  reaction_modifier: -4

  class_levels: 20
  class_base_percent: 10
  class_discount_percent: 20
  pirate_gate_level: 10
  pirate_gate_dexterity: 3

kinds:
  attribute:
    title: Attributes
    section: Characters
    aliases: [stats, ability scores, characteristics]
    text: An attribute is a number of dice. An ordinary person has [[=default_attribute]] in each.
    check: pool
    fields:
      short: {type: text, label: Written, required: true}
      defends: {type: text, label: Defends by}
      initiative: {type: text, label: Initiative for}
  skill:
    title: Skills
    section: Characters
    group_label: Skill group
    aliases: [skill list, proficiencies, skill groups, skill areas]
    text: >-
      A skill changes how many sides your dice have. Each one here is Generic, and its fields show how it
      [[#Generic, Specific and Ultra-Specific|narrows]]. The list is open, so add what your game needs.
    check: skill
    fields:
      specific: {type: text, label: Specific}
      ultra_specific: {type: text, label: Ultra-Specific}
      either_order: {type: boolean, label: Narrows in either order, facet: false}
  skill-rank:
    title: Skill ranks
    section: Characters
    view: table
    aliases: [skill levels, skill prices, proficiency bonus]
    text: What each rank does to your sides, and its whole price in CP at each breadth of skill.
    fields:
      sides: modifier
      up_to: {type: modifier, hidden: true}
      generic: {type: fraction, label: Generic}
      specific: {type: fraction, label: Specific}
      ultra_specific: {type: fraction, label: Ultra-Specific}
  trait:
    title: Advantages and traits
    singular: Trait
    section: Characters
    aliases: [feats, perks, talents, flaws]
    text: The few that ARC mentions. None has a price, so agree on one with your GM.
    fields:
      bonus: {type: modifier, label: Skill bonus}
  job-class:
    title: Pirate class
    singular: Class feature
    section: Characters
    aliases: [class features, class abilities, subclasses]
    text: The one job class that ARC describes. [[pirates#Pirate levels|Its chapter]] shows how it advances.
    fields:
      level: integer
      strength: {type: integer, label: Needs Strength}
      dexterity: {type: integer, label: Needs Dexterity}
      proficient: {type: text, many: true, label: Proficient at}
      weapons: {type: text, many: true, label: Weapon skills}
      weapon_points: {type: modifier, label: Weapon bonus per level}
      specialty_points: {type: modifier, label: Specialty bonus per level}
      skill_levels: {type: integer, label: Levels per +1 to its proficiencies}
      renown_levels: {type: integer, label: Levels per +1 Renown}
      specialty_levels: {type: integer, many: true, label: Specialty Skills at levels}
      reputation: modifier
      covers: {type: text, many: true}
      any_of: {type: link, kind: skill, hidden: true}
      teaches: {type: link, kind: job-class, label: Specialty Skill, facet: false}
      bonus: modifier
  package:
    title: Starting proficiencies
    singular: Proficiency package
    section: Characters
    aliases: [backgrounds, skill packages, starting skills]
    text: >-
      Sample ways for an Aurillian to spend the free [[=free_proficiency_cp]] CP of proficiencies. Take a package and
      one of its branches. A [[Profession]] is worth adding: a medieval one is usually a Specific skill, and tells you
      how the trade is run, where to practice it and whose palm to grease.
    fields:
      branch_of: {type: link, kind: package, facet: false}
      skills: {type: text, many: true, label: Proficient at, required: true}
  cost:
    title: Character Point costs
    singular: Cost
    section: Characters
    group_label: Table
    view: table
    aliases: [cp table, price list, point costs]
    text: >-
      A CP figure is the whole price of that row, and a negative one gives you points. Skills are priced under
      [[skill-rank:|skill ranks]].
    fields:
      steps: {type: span, hidden: true, required: true}
      cp: {type: fraction, label: CP}
      each: {type: fraction, label: CP for each}
  allotment:
    title: CP allotments
    singular: Allotment
    section: Characters
    view: table
    aliases: [power level, campaign budget]
    fields:
      cp: {type: integer, hidden: true, required: true}
      stats: {type: integer, required: true}
      talents: {type: integer, required: true}
      skills: {type: integer, required: true}
      drawbacks: {type: integer, label: Drawbacks up to, required: true}

  tactic:
    title: Combat options
    singular: Combat option
    section: Combat
    aliases: [combat actions, tactics, special attacks, what can I do on my turn]
    fields:
      attacks: integer
      defenses: integer
      dice: {type: modifier, label: Dice}
      split_dice: {type: modifier, label: Dice for each split}
      sides: modifier
      high_die: modifier
  defense:
    title: Shields, parries and dodges
    singular: Defense
    section: Combat
    view: table
    aliases: [shield list, defense bonuses, defense dice bonus]
    text: Add these dice to the attribute first, and [[#Defense dice|divide]] afterward.
    check: defend using={id}
    fields:
      attribute: {type: link, kind: attribute, required: true}
      dice: {type: modifier, required: true}
  delay:
    title: Initiative penalties
    singular: Initiative penalty
    section: Combat
    view: table
    aliases: [action costs, action times, initiative modifiers]
    fields:
      initiative: modifier
  weapon:
    title: Weapons
    section: Combat
    view: table
    aliases: [weapon list, arms, weapon table]
    text: A weapon deals a multiple of your Strength plus a multiple of your high-die hits, or else a flat amount.
    check: strike weapon={id}
    compare: [strength, dexterity, sides, dr]
    fields:
      strength: {type: span, label: Strength ×}
      hits: {type: integer, label: Hits ×}
      damage: {type: integer, label: Flat damage}
      attribute: {type: link, kind: attribute, label: Attack with}
      unbalanced: boolean
      temporary: {type: boolean, label: THP damage}
      natural: {type: boolean, hidden: true}
      aim: modifier
      recoil: {type: modifier, label: Rcl}
    layout:
      - columns: [Str ×: strength, hits, Flat: damage]
  armor:
    title: Armor
    singular: Armor
    section: Combat
    view: table
    aliases: [armor types, body armor, armor table]
    text: A suit of armor has a type and a DR. ARC lists no suits, so the GM picks both.
    fields:
      dr: {type: span, label: DR}
      dr_multiple: {type: fraction, label: DR ×}
      seeps: {type: fraction, label: Always gets through}
  gear:
    title: Arrows and supplies
    singular: Gear
    section: Combat
    aliases: [equipment, items, ammunition, special arrows, mining gear]
    fields:
      damage: integer
      weight: quantity
  defense-result:
    title: Defense results
    section: Combat
    view: table
    aliases: [save for half, partial block]
    text: The share of the damage that you take, by how many of your dice beat the attack's high die.
    fields:
      dice: {type: span, hidden: true, required: true}
      normal: {type: fraction, required: true}
      area: {type: fraction, required: true}
      special: {type: fraction, label: Special or explosion, required: true}

  share:
    title: Dice shares
    singular: Dice share
    section: Dice and Luck
    view: table
    aliases: [dice fractions, circumstances, difficulty]
    fields:
      fraction: {type: fraction, required: true}
      combat: {type: text, label: In a fight}
      skills: {type: text, label: With a skill}
  pool:
    title: Dice table
    singular: Pool
    section: Dice and Luck
    view: table
    aliases: [dice table for the lazy, halving table, divide dice]
    ladder: full
    fields:
      full: {type: integer, required: true}
      half: {type: integer, formula: round(full / 2)}
      third: {type: integer, formula: round(full / 3)}
      quarter: {type: integer, formula: round(full / 4)}
  luck:
    title: Uses of Luck
    singular: Use of Luck
    section: Dice and Luck
    view: table
    aliases: [luck table, luck powers]
    text: Take the share of your Luck dice and apply the change, stopping at 0.
    fields:
      share: {type: link, kind: share, required: true, facet: false}
      change: modifier
      least: {type: integer, hidden: true}
  social:
    title: Social tables
    singular: Social result
    section: Dice and Luck
    group_label: Table
    view: table
    aliases: [reaction table, haggling table, negotiation table]
    fields:
      result: {type: span, required: true}
      price: {type: integer, label: Price %}
      at_cost: {type: boolean, label: Never below cost, facet: false}
      reaction: modifier
      negotiation: {type: modifier, label: With Negotiation}

  material:
    title: Materials
    section: Objects
    view: table
    aliases: [hardness, metals, material table]
    check: break material={id}
    fields:
      durability: {type: integer, required: true}
      hits: {type: modifier, label: Hits %}
      damage: {type: modifier, label: Damage %}
  object:
    title: Sizes and doors
    singular: Object
    section: Objects
    view: table
    aliases: [object hit points, door table, size table]
    check: break object={id}
    fields:
      durability: integer
      hits: {type: integer, required: true}
  mechanism:
    title: Complexity and redundancy
    singular: Mechanism
    section: Objects
    view: table
    aliases: [functionals, machines, devices]
    fields:
      fails_at: {type: fraction, label: Share of hits to disable}
      extra: {type: modifier, label: That share and weight %}

  creature:
    title: Creatures and characters
    singular: Creature
    section: World
    aliases: [bestiary, monsters, beasties, npc, stat blocks]
    fields:
      base_sides: integer
      strength: {type: integer, label: Str}
      intellect: {type: integer, label: Int}
      endurance: {type: integer, label: End}
      willpower: {type: integer, label: Will}
      dexterity: {type: integer, label: Dex}
      charisma: {type: integer, label: Cha}
      luck: integer
      awareness: {type: integer, label: Aware}
      hp: {type: integer, label: HP}
      ep: {type: integer, label: EP}
      discipline: integer
      skill: {type: modifier, label: Skill bonus}
      traits: {type: link, kind: trait, many: true, facet: false}
    layout:
      - boxes: [hp, ep, Sides: base_sides, discipline, Skill: skill]
      - boxes: [strength, intellect, endurance, willpower, dexterity, charisma, luck, awareness]
  entity:
    title: Entities
    singular: Entity
    section: World
    aliases: [spirits, spectrals, apparitions]
    text: Beings made of someone's thoughts. [[#Munnics and Imagination Entities]] explains where they come from.
    fields:
      will: {type: modifier, label: Will for its tricks}
  language:
    title: Languages
    section: World
    group_label: Language set
    aliases: [tongues, dialects, languages of nexus]
    text: The tongues of Nexus. Each is bought with the [[skill:Language]] skill.
    fields:
      speakers: {type: text, label: Spoken by}
