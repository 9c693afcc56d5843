# rules/ has the functions that this calls, and `take_step` and `take_every_step`, which make a character.
sheet:
  summary: &summary
    - {when: step != 'done', text: Being made}
    - {when: step = 'done', text: "{wounds} of {high(wounds)} Wounds"}
    - {when: step = 'done' and not foe, text: "{fate} Fate"}
    - {when: foe, text: Foe}

  fields:
    step: {type: choice, options: [done, swap, talent, background, archetype]}
    foe: {type: boolean, help: "A foe joins a scene on the other side, and earns no marks."}
    # The score that was tapped first, in the swap.
    swapping: {type: entry, kind: attribute}
    # Choices of sub-skills that a background or an archetype left open.
    offers: custom
    equipment: passage
    gold: {label: Gold pieces, low: 0, high: 1000000000}
    fallen: boolean
    survivals: {label: Times survived at 0 Wounds, low: 0, high: 999}
    magic_points: {label: Magic Points, low: 0, high: 999}
    casting_level: {low: 0, high: 999}
    petty_magic: boolean

  lists:
    attributes:
      kind: attribute
      all: true
      where: row != lookup('attribute', 'wounds')
      keep: [percentile]
      fields:
        score: &figure {low: 0, high: 999}
        marked: boolean
        rolled: {<<: *figure, label: Score first rolled, help: After any swap. Sets the maximum., optional: true}
        talent_gain: {<<: *figure, help: What your talent added to the score.}
        advances: {<<: *figure, hidden: true}
        # What the GM types when making a foe.
        stated: {<<: *figure, label: Score, optional: true, hidden: true}
      values:
        most: maximum(row.rolled, row.talent_gain)
        printed_max:
          label: Max
          formula: joined(if row.percentile and entered(row.rolled) then [row.most] else [], '')
        bonus: if row = strength then 'SB' else if row = toughness then 'TB' else ''
    skills:
      kind: skill
      keep: [attributes, bonus, applies]
      fields:
        parts: &parts {type: text, many: true}
        taken: {low: 1, default: 1, hidden: true}
      values:
        known_as: with_parts(row.name, row.parts)
        tests: "[each for each in percentiles if each in row.attributes]"
        best: most(row.tests, 'score')
        adds: {formula: row.bonus * row.taken, override: false}
      title: ["{row.known_as}", {when: row.taken > 1, text: "×{row.taken}"}]
      controls: []
      buttons: {use: row, label: "{if row.untrained then 'Go weightless' else 'Aim'}"}
      room: 14
    weapons: {kind: weapon, buttons: [], room: 4}
    talents:
      kind: talent
      keep: [attribute, bonus, applies, wounds]
      buttons: {use: row, label: Roll uses for an adventure}
      hidden: true
    backgrounds: {kind: background, hidden: true, lines: Background}
    archetypes: {kind: archetype, hidden: true, lines: Archetype}
    all_archetypes: {kind: archetype, all: true, hidden: true}
    settings: {kind: setting, hidden: true, lines: Setting}

  values:
    melee: find(attributes, lookup('attribute', 'melee-attack'))
    ranged: find(attributes, lookup('attribute', 'ranged-attack'))
    strength: find(attributes, lookup('attribute', 'strength'))
    toughness: find(attributes, lookup('attribute', 'toughness'))
    agility: find(attributes, lookup('attribute', 'agility'))
    fate_points: find(attributes, lookup('attribute', 'fate-points'))
    physical: "[melee, ranged, strength, agility, find(attributes, lookup('attribute', 'dexterity'))]"
    percentiles: "[each for each in attributes if each.percentile]"
    setting: first(settings + entries('setting'))
    marks: "[each for each in percentiles if each.marked]"
    down: wounds = 0 and high(wounds) > 0
    tested: attribute.score + skill.adds + talent.bonus
    attacking: attribute in [melee, ranged]

  tracks:
    wounds:
      high: full_wounds(strength.score, toughness.score, max(talents.wounds), survivals)
      stored: wounds_lost
      verbs: [Spend, Restore]
    fate: {label: Fate Points, value: fate_points.score, move: spend-fate, one_way: true, verbs: [Spend, Gain]}
    magic: {label: Magic Points, high: magic_points, stored: magic_spent, verbs: [Spend, Restore]}

  accepts: {skill: {do: learn, given: {taught: entry}}}

  effects:
    # Poison is resisted, not soaked.
    damage: {set: {wounds: wounds - amount}, say: "Lost {counted(amount, 'Wound')}. Wounds: {wounds} / {high(wounds)}."}

  after:
    when: down and before.wounds > 0 and high(wounds) = high(before.wounds)
    set: {fallen: not foe}
    say: [Down., {when: fate, text: A Fate Point can soften what comes.}]

  taps:
    attribute:
      among: attributes
      where: row.percentile
      default: >-
        if tapped_skill.best then tapped_skill.best
        else if tapped_talent.attribute then find(attributes, tapped_talent.attribute)
        else first(percentiles)
      also: {tapped_talent: talent}
      title: "{row} {row.score}"
      spoken: Test {row}
    # A trade names no attribute, so it keeps the one that was tapped.
    tapped_skill:
      among: skills
      also:
        attribute: if tapped(attribute) and not tapped_skill.tests then attribute.name else ''
        tapped_talent: if tapped_talent.attribute = tapped_skill.best then tapped_talent.name else ''
    tapped_talent:
      among: talents
      where: row.bonus and step = 'done'
      also:
        attribute: if talent and tapped(attribute) then attribute.name else ''
        tapped_skill: if talent then tapped_skill.name else ''
    # These two are what counts. A talent goes only with its own attribute, and so does a skill at the GM's table.
    skill:
      among: "[each for each in skills if attribute in each.tests or not each.tests or not at_table]"
      default: tapped_skill
      title: "{row.known_as}"
      optional: true
    talent:
      among: "[each for each in talents if each.bonus and (each.attribute = attribute or not each.attribute)]"
      default: tapped_talent
      optional: true
    like_for_like: {label: Met with the same attribute}
    defense:
      label: Opposed by
      among: ["[each for each in target.skills if each.tests]", target.percentiles]
      default: if like_for_like then attribute.name else if target.down then '' else 'dodge'
      title: "{row} {row.score + row.best.score + row.adds}"
      optional: true
      none: Nothing

  rolls:
    test: &test
      when: step = 'done' and not defense
      let:
        passed: outcome in ['success', 'critical']
      title: &title "{if skill then skill.name else attribute.name}"
      detail:
        - &score "{attribute} {attribute.score}"
        - &skill-bonus {when: skill.adds, text: "{skill} {signed(skill.adds)}"}
        - &talent-bonus {when: talent, text: "{talent} {signed(talent.bonus)}"}
      # The check adds a skill's bonus itself, so that the result can say when it applies.
      inputs: {target: tested - (if skill.own then 0 else skill.bonus), skill: skill}
      ask: [modifier]
      costs:
        luck: {when: effects('luck'), spend: effects('luck'), say: Spent a use of Luck.}
      confirm: skill and not skill.tests and not tapped(attribute)
      choose: [attribute, skill, talent]
      buttons:
        - &hit
          when: attacking and passed
          label: Damage {target}
          on: target
          do: damage
          given:
            attacker: name
            strength_bonus: bonus_of(strength.score)
            arms: "[each.name + ': ' + joined(figures(each), ', ') + '.' for each in weapons if figures(each)]"
        - &afflict
          each: arm in weapons
          when: target and attribute = ranged and passed
          use: arm
          on: target
          label: "{if arm.stun then 'Stun' else 'Poison'} {target}{if count(weapons) > 1 then ': ' + arm.name else ''}"
          style: plain
        - {when: passed, do: mark, row: attribute}
    # At the GM's table, a roll at someone is a test until something opposes it.
    unopposed: {<<: *test, check: test, target: true, choose: [attribute, skill, talent, defense]}
    contest:
      when: defense
      target: true
      let:
        guard: if defense.best then defense.best else defense
        passed: thrown.attacker <= inputs.attacker
      title: *title
      detail:
        - *score
        - *skill-bonus
        - *talent-bonus
        - against {target}’s {guard} {guard.score}
        - {when: defense.adds, text: "{defense} {signed(defense.adds)}"}
      inputs: {attacker: tested, defender: guard.score + defense.adds, must_pass: attacking}
      ask: [attacker, defender, reroll_ties]
      choose: [attribute, skill, talent, defense]
      buttons:
        - {<<: *hit, when: attacking and outcome = 'win'}
        - {<<: *afflict, when: attribute = ranged and outcome = 'win'}
        - {when: passed, do: mark, row: attribute}
        - {when: thrown.defender <= inputs.defender, on: target, do: mark, row: guard, once: false, style: plain}

  actions:
    # Harm
    damage:
      label: Take damage
      takes: {attacker: text, strength_bonus: integer, arms: {type: text, many: true}}
      ask: {damage: *figure}
      title: "{name} takes damage"
      about:
        - The GM names the damage, and a Toughness Bonus of {bonus_of(toughness.score)} comes off it.
        - {when: attacker, text: "{attacker} has SB {strength_bonus}. {joined(arms, ' ')}"}
      rule: Soaking damage
      button: Take the hit
      let: {lost: "wounds_lost(damage, toughness.score)"}
      set: {wounds: wounds - lost}
      say: "Soaked {damage - lost} of {damage} damage. Wounds: {wounds} / {high(wounds)}."
    rest:
      ask:
        mended: {label: Wounds regained, low: 0, high: 999, default: 0}
        regained: {label: Magic Points regained, low: 0, high: 999, default: 0}
      about: The game has no rule for rest, so the GM says what comes back.
      rule: At 0 Wounds
      set: {wounds: wounds + mended, magic: magic + regained}
      say:
        - "Rested. Wounds: {wounds} / {high(wounds)}."
        - {when: magic_points, text: "Magic Points: {magic} / {high(magic)}."}
    spend-fate:
      label: Spend a Fate Point
      takes: {by: integer}
      enabled: fate
      set: {fate_points.score: fate - 1}
      say: Spent a Fate Point, leaving {fate}. Say what happens instead.
    survive:
      label: I lived through it
      when: fallen
      let: {had: high(wounds)}
      set: {fallen: false, survivals: survivals + 1}
      say:
        - {when: high(wounds) > had, text: "Lived through it, and gained {counted(high(wounds) - had, 'Wound')}."}
        - {when: high(wounds) = had, text: Lived through it. Wounds are at their limit.}

    # Advancement, skills and magic
    mark:
      for: attributes
      label: [{when: at_table, text: "Mark {name}’s {row}"}, {when: not at_table, text: "Mark {row}"}]
      when: not row.marked and not foe
      set: {row.marked: true}
      say: Marked {row}.
    advance:
      label: Roll to advance
      enabled: marks
      choose: {pace: "['Roll every mark', 'Stop at the first advance']"}
      title: Advance
      about: Roll over {marks}.
      rule: Improving an attribute
      steps:
        - let: {had: sum(attributes.advances)}
        - each: one in marks
          when: pace = 'Roll every mark' or sum(attributes.advances) = had
          roll: {face: "dice(1, test_die)"}
          set: {one.advances: one.advances + (face > one.score)}
          say: "{one}: {face} is {if face > one.score then 'over' else 'not over'} {one.score}."
        - set: {marks.marked: false}
    add-points:
      for: attributes
      label: Add d{advance_die}
      spoken: Add points to {row}
      when: row.advances
      enabled: row.score < row.most or not entered(row.rolled)
      roll: {points: "dice(1, advance_die)"}
      let: {gain: "gain_of(points, row.score, maximum(row.rolled, row.talent_gain))"}
      set: {row.score: row.score + gain, row.advances: row.advances - 1}
      say: "{row} rises by {gain} to {row.score}{if row.score = row.most then ', its maximum' else ''}."
    study:
      for: attributes
      label: Learn a skill
      spoken: Learn a skill of {row}
      when: row.advances
      choose: {entry: "[each for each in entries('skill') if row in each.attributes]"}
      title: Learn a skill of {row}
      set: {row.advances: row.advances - 1}
      do: learn
      given: {taught: entry}
    # Asks how much of the skill is learned, and then teaches that.
    learn:
      takes: {taught: &skill {type: entry, kind: skill}}
      let: {known: "find(skills, taught)", had: known.known_as, times: known.taken}
      steps:
        - when: not taught.subskills
          do: teach
          given: {taught: taught}
        - when: taught.subskills
          ask: {part: &part {type: text, label: Write one in}}
          title: How much of {taught}?
          buttons:
            - {label: Learn it}
            - {label: The whole skill, given: {whole: true}}
            - {each: each in taught.subskills, label: "{each}", given: {part: each}}
          refuse: {when: not part and not whole, text: Name the sub-skill.}
          do: teach
          given: {taught: taught, parts: "if whole then [] else [part]"}
        - let: {now: "find(skills, taught)"}
          refuse: {when: now.known_as = had and now.taken = times, text: "{name} already knows {now.known_as}."}
          say: "{name} learned {now.known_as}."
    teach:
      takes: {taught: *skill, parts: *parts}
      let: {known: "find(skills, taught)"}
      add: {skills: taught}
      steps:
        - let: {now: "find(skills, taught)"}
          set:
            now.parts: if known then gathered(known.parts, parts) else parts
            now.taken: now.taken + (known and now.taken < now.times)
    settle-offer:
      label: "{with_parts(taught.name, parts)}"
      takes: {taught: *skill, parts: *parts}
      let: {picked: "with_parts(taught.name, parts)"}
      set:
        offers: "[offer for offer in offers if picked not in [with_parts(each.name, each.parts) for each in offer]]"
      do: teach
      given: {taught: taught, parts: parts}
      say: Learned {picked}.
    name-part:
      for: skills
      label: Choose
      spoken: Choose a part of {row}
      when: "'Any One' in row.parts"
      ask: {part: *part}
      title: Which part of {row}?
      buttons:
        - {label: Learn it}
        - {each: each in row.subskills, label: "{each}", given: {part: each}}
      refuse: {when: not part, text: Name the sub-skill.}
      set: {row.parts: "[each for each in gathered(row.parts, [part]) if each != 'Any One']"}
      say: "{name} knows {row.known_as}."
    learn-magic:
      ask:
        level: {label: Casting level, low: 0, high: casting_levels, default: casting_level}
        petty: {type: boolean, label: Petty Magic, default: petty_magic}
      button: Roll Magic Points
      let: {earned: "magic_dice(petty and not petty_magic, level, casting_level)"}
      refuse: {when: not earned, text: Only Petty Magic or a new level brings points.}
      steps:
        - roll: {points: "dice(earned, magic_die)"}
          set:
            magic_points: magic_points + points
            casting_level: max(level, casting_level)
            petty_magic: petty or petty_magic
          say: Gained {points} Magic Points, for {magic_points} in all.

    # Making a character
    copy-in: {label: Copy one in, open: Edit}
    roll-up:
      label: Roll up a character
      style: primary
      takes: {to_order: boolean}
      steps: [{do: take_every_step, given: {to_order: to_order}}, {do: finish}]
    # The game has no foes of its own, so one is bare attributes, with no talent, archetype or Fate Points.
    make-foe:
      label: Make a foe
      let: {needed: "[each for each in attributes if each != fate_points]"}
      set: {name: "'Foe'", foe: true}
      steps:
        - edit: [name, needed.stated]
          folded: field = 'stated' and row not in [melee, ranged, strength, toughness, agility]
          about: A score that you leave out is rolled, as a new character’s is.
          button: Make it
        - each: one in needed
          roll: {score: if entered(one.stated) then one.stated else one.roll}
          set: {one.score: score}
          reset: [one.stated]
    take_step:
      takes:
        variant: boolean
        archetype: &archetype {type: entry, kind: archetype}
        raised: {type: entry, kind: attribute}
    roll-attributes:
      label: "{chosen}"
      takes: {chosen: {type: entry, kind: setting}}
      add: {settings: chosen}
      do: take_step
      say: Rolled your attributes.
      open: Make
      steps: [{set: {step: "'swap'"}}]
    # The first tap picks a score, and the second trades it.
    swap:
      for: attributes
      spoken: Swap {row}
      when: step = 'swap' and row.percentile
      let: {other: "find(attributes, swapping)"}
      set: {swapping: if other then '' else row.name}
      steps:
        - when: other and other != row
          set:
            row.score: other.rolled
            other.score: row.rolled
            row.rolled: row.score
            other.rolled: other.score
            step: "'talent'"
          say: Swapped {other} and {row}.
    keep-scores:
      label: Keep them as they are
      when: step = 'swap'
      set: {step: "'talent'"}
      say: Kept the scores as they fell.
    roll-talent:
      label: Roll a talent
      style: primary
      when: step = 'talent'
      ask:
        variant:
          type: boolean
          label: Lesser talent figures
          help: For Very Strong and Very Resilient.
          secondary: true
      steps: [{do: take_step, given: {variant: variant}}, {set: {step: "'background'"}}]
    roll-background:
      label: Roll a background
      style: primary
      when: step = 'background'
      steps: [{do: take_step}, {set: {step: "'archetype'"}}]
    any-archetype:
      label: From another setting
      when: step = 'archetype'
      choose: {chosen: "entries('archetype')"}
      title: Any archetype
      do: take-archetype
      given: {archetype: chosen}
    take-archetype:
      spoken: "{archetype}"
      when: step = 'archetype'
      takes: {archetype: *archetype}
      choose: {raised: "[find(attributes, each) for each in archetype.raises]"}
      title: Where does the free raise go?
      about: ["{archetype.text}", "You learn {archetype.skills.name + archetype.subskills}."]
      lines: "{raised.score} to {raised.score + free_raise}"
      steps: [{do: take_step, given: {archetype: archetype, raised: raised}}, {do: finish}]
    finish:
      let: {archetype: last(archetypes)}
      set:
        step: "'done'"
        name: archetype.name
        casting_level: archetype.casting_level
        petty_magic: archetype.casting_level

  start:
    - roll-up
    - copy-in
    - make-foe
    - {do: roll-up, label: Roll up to order, style: plain, given: {to_order: true}}
    - section: Step by step
      folded: true
      show:
        - note: Choose a setting.
        - {each: "each in entries('setting')", do: roll-attributes, given: {chosen: each}}

  layout:
    Make:
      when: step != 'done'
      total: Making a character
      show:
        - when: step = 'swap'
          section: Swap two scores
          badge: Step 2 of 5
          tone: good
          show:
            - {note: Tap two scores to trade them. You may do this once., rule: Swapping two scores}
            - keep-scores
        - {when: step = 'talent', section: Natural talent, badge: Step 3 of 5, tone: good, show: [{form: roll-talent}]}
        - {section: Background, badge: Step 4 of 5, tone: good, show: [roll-background]}
        - when: step = 'archetype'
          section: Archetype
          badge: Step 5 of 5
          tone: good
          show:
            - show: [all_archetypes]
              where: setting in row.groups
              lines: Raises {either(row.raises.name)}
              on_tap: {do: take-archetype, given: {archetype: row}}
            - any-archetype
        - section: Attributes
          show: [attributes]
          style: tiles
          value: "{row.score}"
          lines: &bonus {when: row.bonus, text: "{row.bonus} {bonus_of(row.score)}"}
          on_tap: {do: swap, pressed: row = swapping}
        - &about
          section: About
          show:
            - {show: [talents], lines: [Talent, &effect {when: row.bonus, text: "{signed(row.bonus)} {row.applies}"}]}
            - backgrounds
            - archetypes
            - settings
    Play:
      when: step = 'done'
      show:
        - section: Condition
          show:
            - &condition
              show:
                - when: fallen
                  note: Dropped to 0 Wounds. The GM says what follows.
                  tone: dire
                  rule: At 0 Wounds
                  buttons: [spend-fate, survive]
                - {when: down and not fallen, note: "Down, at 0 Wounds.", tone: dire}
                - wounds
                - {when: fate or not foe, show: [fate]}
                - {when: magic_points, show: [magic]}
            - damage
            - rest
        - each: offer in offers
          note: Pick one to learn.
          tone: mixed
          buttons: [{each: each in offer, do: settle-offer, given: {taught: each.name, parts: each.parts}}]
        - each: each in skills
          when: "'Any One' in each.parts"
          note: You know one part of {each}.
          tone: mixed
          buttons: [{do: name-part, row: each}]
        - section: Attributes
          show:
            - &tiles
              style: tiles
              value: "{row.score}"
              lines: [*bonus, {when: row.marked, text: Marked}]
              show:
                - {show: [attributes], where: row.percentile}
                - {show: [attributes], where: not row.percentile and row != fate_points}
        - section: Skills
          show:
            - &skills
              show: [skills]
              lines:
                - {when: row.tests, text: "Tests {either(row.tests.name)}, at {row.best.score}"}
                - {when: not row.tests, text: The GM picks the attribute}
                - *effect
        - *about
        - {section: Gear, show: [weapons, equipment, {when: gold, note: "Gold pieces: {gold}"}]}
        - notes
        - section: Advancement
          show:
            - each: each in percentiles
              when: each.advances
              note: "{each} has earned an advance."
              tone: good
              buttons: [{do: add-points, row: each}, {do: study, row: each}]
            - advance
            - learn-magic
    Edit:
      when: step = 'done'
      total: *summary
      show:
        - {section: Who, show: [name]}
        - section: Attributes
          show:
            - {show: [attributes], style: fields, controls: [score]}
            - section: Marks and maximums
              folded: true
              show: [attributes]
              where: row.percentile
              controls: []
              lines: [{when: entered(row.rolled), text: "Maximum {row.most}"}, {when: row.marked, text: Marked}]
        - skills
        - weapons
        - {section: Equipment, show: [gold, equipment]}
        - talents
        - backgrounds
        - archetypes
        - settings
        - {section: Details, show: [foe, magic_points, casting_level, survivals, notes]}

  card:
    - *condition
    - {roll: unopposed, label: Melee, spoken: "Melee by {name}", taps: {attribute: melee}}
    - {roll: unopposed, label: Ranged, spoken: "Ranged by {name}", taps: {attribute: ranged}}
    - {roll: unopposed, label: Contest, spoken: "Contest by {name}", taps: {attribute: strength, like_for_like: true}}
    - {do: damage, spoken: "{name} takes damage"}
    - {section: Tests, folded: true, show: [*tiles, *skills]}

  paper:
    - show: [attributes]
      title: ["{row}", {when: row.bonus and row.score, text: "{row.bonus} {bonus_of(row.score)}"}]
      controls: [score, printed_max, marked]
    - section: Standing
      show:
        - {tile: Setting, value: "{settings}"}
        - {tile: Archetype, value: "{archetypes}"}
        - {tile: Background, value: "{backgrounds}"}
        - {tile: Talent, value: "{talents}"}
        - wounds
        - magic
        - gold
    - {show: [skills], lines: *effect}
    - weapons
    - equipment
    - notes

  side: if foe then 'foes' else 'heroes'
  out: down or effects('stunned')
  copied: {reset: [wounds, magic, fallen]}
  initiative: >-
    agility.score + sum(each.adds for each in skills if each.turn_order)
    + sum(each.bonus for each in talents if each.turn_order)

# The game says that Agility decides but not how, so the table shows the figures and the GM taps.
scene: {turns: choose, by: Agility, rule: Turn order}
