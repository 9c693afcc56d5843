format: 3
title: Grim Hack
version: beta
tagline: Roll under on d100. Gritty adventurers for five settings, from swords to starships.
credit: Grim Hack is its author's design. Starfleet and its gear are names from Star Trek, and belong to its owners.
style: gothic
accent: "#8f1d12"
order: 2

chapters: [index, tests, characters, harm, skills, magic, advancement, playing-on-screen, reference]

numbers:
  test_die: 100
  points_per_bonus: 10
  points_per_wound: 10
  wounds_cap: 10
  survival_wounds: 1
  square: 5 ft
  running_multiple: 2
  background_die: 10
  free_raise: 10
  advance_die: 6
  advance_cap: 40
  luck_shift: 1
  luck_test_shift: 10
  magic_die: 4
  petty_magic_dice: 2
  casting_level_dice: 4
  casting_levels: 4

kinds:
  attribute:
    title: Attributes
    aliases: [stats, characteristics, ability scores, stat block]
    text: The scores on your sheet. You [[#Making a test|test]] the percentile ones by rolling at or under them.
    fields:
      abbreviation: {type: text, required: true}
      roll: {type: dice, label: Starts at}
      percentile: boolean
  talent:
    title: Natural talents
    singular: Natural talent
    aliases: [perks, feats, traits, gifts, talent table]
    text: >-
      A gift of birth or upbringing. You roll one when you make your character and never gain another. What it adds
      to an attribute doesn't count toward your [[#Maximum scores|maximum]].
    random: true
    fields:
      attribute: {type: link, kind: attribute}
      bonus: modifier
      applies: {type: text, label: Bonus to}
      turn_order: {type: boolean, hidden: true}
      wounds: modifier
      becomes: integer
      already: {type: integer, label: If already there}
      variant: {type: integer, label: Or at the GM's option}
      uses: {type: dice, label: Uses per adventure}
  background:
    title: Backgrounds
    group_label: Table
    view: table
    aliases: [careers, professions, occupations, former job, origin]
    text: >-
      What you did before adventuring. A background adds d[[=background_die]] to one attribute and teaches one skill.
      Where a row lists several sub-skills, pick one.
    random: true
    fields:
      attribute: {type: link, kind: attribute, label: Raises}
      skill: {type: link, kind: skill}
      subskills: {type: text, many: true, label: Sub-skill}
      equipment: {type: text, many: true}
      gold: {type: dice, label: Gold pieces}
      rolls: {type: integer, hidden: true}
  archetype:
    title: Archetypes
    group_label: Setting
    aliases: [classes, character class, roles, templates]
    text: >-
      Your calling. It gives you skills, gear and a free raise of +[[=free_raise]] to one of its three attributes.
    fields:
      raises: {type: link, kind: attribute, many: true, required: true, label: Free raise, facet: true}
      skills: {type: link, kind: skill, many: true}
      subskills: {type: text, many: true, label: Sub-skills}
      weapons: {type: link, kind: weapon, many: true, facet: false}
      equipment: {type: text, many: true}
      magic_points: {type: dice, label: Magic Points}
      casting_level: {type: integer, hidden: true}
  skill:
    title: Skills
    group_label: Listed under
    aliases: [skill list, proficiencies, training]
    text: >-
      A skill lets you attempt what the untrained can't, by testing its attribute. It adds to the score only where it
      shows a bonus. Lists of [[#Sub-skills|sub-skills]] are examples.
    check: test skill={id}
    fields:
      attributes: {type: link, kind: attribute, many: true, label: Tests, facet: false}
      bonus: modifier
      applies: {type: text, label: Bonus to}
      turn_order: {type: boolean, hidden: true}
      untrained: {type: modifier, label: Without the skill}
      times: {type: integer, label: Times you may take it}
      subskills: {type: text, many: true, label: Sub-skills}
  weapon:
    title: Weapons
    group_label: Setting
    view: table
    aliases: [guns, arms, weapon list, armory]
    text: >-
      The beta gives these figures and never says how to use them, so see [[#Reading a weapon]].
    fields:
      strength: {type: integer, many: true, label: S}
      rate_of_fire: {type: text, many: true, label: RoF}
      rounds: integer
      range: integer
      band: {type: choice, options: [short, long], label: Range band}
      armor_piercing: {type: integer, label: AP}
      poison: dice
      silenced: {type: integer, label: Silenced rounds}
      scope: modifier
      stun: {type: dice, label: Rounds stunned}
      area: {type: boolean, label: Area of effect}
  setting:
    title: Settings
    aliases: [genres, worlds, campaign]
    text: Your setting decides which archetypes you pick from and which background table you roll on.
    fields:
      backgrounds: {type: link, kind: setting, required: true, label: Background table, facet: false}
      weapons: {type: link, kind: weapon, many: true, label: Common weapons, facet: false}
      equipment: {type: text, many: true, label: Common equipment}

  contest:
    title: Contest matrix
    singular: Contest row
    section: Tables
    view: table
    aliases: [contest table, opposed roll table, who wins]
    text: Find the attacker's result in the rows and the defender's in the columns to see who wins a [[#Contests|contest]].
    fields:
      critical: {type: choice, options: &winners [attacker wins, defender wins, highest wins, lowest wins], label: Defender critical, facet: false, required: true}
      success: {type: choice, options: *winners, label: Defender success, facet: false, required: true}
      failure: {type: choice, options: *winners, label: Defender failure, facet: false, required: true}
      fumble: {type: choice, options: *winners, label: Defender fumble, facet: false, required: true}
