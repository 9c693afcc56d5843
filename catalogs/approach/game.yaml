format: 3
title: Approach
tagline: Spacefarers on exploding d10s. Say how you act, and choose how you fall short.
credit: This game is its author's design. The original has no title, and Approach is this book's label for it.
style: starship
accent: "#0e7490"
order: 4

chapters: [index, checks, approaches, characters, playing-on-screen, reference]

numbers:
  die: 10
  chain_step: 10
  base_dice: 2
  dice_cap: 6
  kept_dice: 2
  mixed: 10
  complete: 20
  preferred_advantage: 1
  starting_specialties: 3
  specialty_bonus: 1
  starting_skill_share: 1/2

kinds:
  proficiency:
    title: Proficiencies
    singular: Proficiency
    aliases: [stats, attributes, ability scores]
    text: >-
      The broad areas that you are [[#Grades|graded]] in. Each has its own skills, and a save against certain kinds of
      threat.
  skill:
    title: Skills
    group_label: Proficiency
    aliases: [skill list, abilities, modifiers]
    text: Add the skill that best fits your action to the dice of a [[#Making a check|check]].
    check: check
    fields:
      proficiency: {type: link, kind: proficiency, required: true, facet: false}
  specialty:
    title: Specialties
    singular: Specialty
    group_label: Proficiency
    aliases: [specializations, expertise, focus, feats]
    text: >-
      A trained specialty adds [[=specialty_bonus]] to its skill, and gives you
      [[#Advantage and disadvantage|advantage]] on a check where it applies.
    check: check advantage=1
    fields:
      skill: {type: link, kind: skill, required: true, facet: true}
  subject:
    title: Academic subjects
    singular: Academic subject
    group_label: Field
    view: table
    aliases: [academics, knowledge, education, degrees, lore]
    text: What you have studied. A subject adds nothing to a roll, but some checks can't be tried without it.
  archetype:
    title: Archetypes
    aliases: [classes, roles, character types]
    text: >-
      Your archetype is meant to decide which proficiencies get your best grades. That table is lost, so
      [[#Assigning grades|you decide]].
  background:
    title: Training backgrounds
    singular: Training background
    view: table
    aliases: [stat arrays, starting grades, grade spread]
    text: Each background is a set of [[grade:|grades]], one for each of your proficiencies.
    fields:
      grades: {type: link, kind: grade, many: true, required: true, facet: false}

  grade:
    title: Grades
    section: Tables
    view: table
    aliases: [ratings, letter grades, ranks]
    text: The ratings on your official record, best first. The [[#Grades|numbers behind them]] are lost.
    fields:
      standing: {type: choice, options: [master, professional, novice, probationary, deficient], required: true}
  source:
    title: Sources of advantage
    singular: Source of advantage
    section: Tables
    view: table
    aliases: [bonus dice, extra dice, situational modifiers]
    text: Each of these can tip a check by one die.
    fields:
      gives: {type: choice, options: [advantage, disadvantage], many: true, required: true}
  approach:
    title: Known approaches
    singular: Approach
    section: Tables
    view: table
    aliases: [adverbs, approach list, approach table]
    text: The only [[#Choosing an approach|approaches]] that the original still names. Any adverb that your table accepts will do.
