# A character. The functions, and the actions that have no steps here, are in rules/sheet/.
sheet:
  summary: HP {hp} / {high(hp)} · EP {ep} / {high(ep)}

  fields:
    allotment:
      type: entry
      kind: allotment
      keep: [stats, talents, skills, drawbacks]
      help: Without one there is no limit.
      then: {when: was, set: {had_allotment: true}}
    had_allotment: boolean
    racial_all: {type: modifier, low: -25, high: 25, label: "Racial, to all"}
    boost_all: {type: modifier, low: 0, high: 25, label: "Power Boost, to all"}
    is_pirate: boolean
    class_cp: {low: 0, high: 9999, label: CP for all your levels, help: Agree on it with your GM.}
    dr: {low: 0, high: 9999, label: Armor DR}
    armor:
      type: entry
      kind: armor
      where: "'Types' in row.groups"
      keep: [dr_multiple, seeps]
      default: rigid
      label: Armor type
    acts_with: {type: entry, kind: attribute, where: row.initiative, default: dexterity, label: Initiative from}
    hp_lost: {low: 0, high: 9999}
    temporary_damage: {low: 0, high: 9999, stored: temporary}
    earned: {low: 0, high: 9999, label: CP awarded}
    cpieces: {low: 0, high: 9999, label: CPieces}
    hours: {low: 0, high: 9999, label: Hours of training}
    hp_bonus: {type: modifier, low: -9999, high: 9999, label: HP from traits}
    ep_bonus: {type: modifier, low: -9999, high: 9999, label: EP from traits}
    renown: modifier
    reputation: modifier
    gear: passage

  values:
    strength: find(attributes, 'strength').score
    dexterity: find(attributes, 'dexterity').score
    endurance: find(attributes, 'endurance').score
    willpower: find(attributes, 'willpower').score
    intellect: find(attributes, 'intellect').score
    luck: find(attributes, 'luck').score
    usual_hp: points_from(strength + endurance, base_sides)
    usual_ep: points_from(willpower + endurance, base_sides)
    miracles: find(luck_uses, 'raw-fortune')
    first_weapon: first([each for each in weapons if not each.natural] + weapons)
    guns: "[each for each in weapons if each.attribute = 'dexterity' and not each.strength]"
    is_omnidexterous: count(trait for trait in traits if not trait.own and trait = 'omnidexterous')
    is_ambidextrous: is_omnidexterous or count(trait for trait in traits if not trait.own and trait = 'ambidextrous')
    # The dice that a feint takes from the next defense.
    feinted: {formula: 0, override: false}
    attacks_with: attack_attribute()
    is_art: skill and entered(skill.discipline) and attacks_with = 'strength'

    pirate: lookup('job-class', 'pirate')
    level: if is_pirate then pirate_level else 0
    taught: taught_skills()
    class_renown: floor(level / pirate.renown_levels)
    dexterity_needed: if level > pirate_gate_level then pirate_gate_dexterity else pirate.dexterity
    on_weapons: sum(each.sides for each in class_weapons if each = 'pirate')
    on_specialties: sum(class_parts.sides) + sum(class_weapons.sides) - on_weapons
    weapon_points_left: level * pirate.weapon_points - on_weapons
    specialty_points_left: level * pirate.specialty_points - on_specialties
    specialty_skills_left: count(each for each in pirate.specialty_levels if each <= level) - count(class_parts.learned)

    # The bill. Drawbacks and earned points can go to any purse, but one purse cannot lend to another.
    sides_price: base_sides_cost(base_sides)
    all_attributes_price: all_attributes_cost(racial_all, boost_all)
    free: min(sum(skills.proficiency_price), free_proficiency_cp)
    on_stats: sum(attributes.price) + all_attributes_price + sides_price
    on_talents: sum(trait.cp for trait in traits if trait.cp > 0) + class_cp
    on_skills: sum(skills.price) - free
    spent: on_stats + on_talents + on_skills
    refunds: sum(skills.refund)
    drawbacks: -sum(trait.cp for trait in traits if trait.cp < 0)
    earnings: earned + cpieces * cpiece + hours / training_hours_per_cp
    budget: allotment.stats + allotment.talents + allotment.skills + drawbacks + earnings
    bill: if allotment then cp_figure(spent) + ' of ' + in_cp(budget) + ' spent' else in_cp(spent - drawbacks) + ' in all'
    over_stats: max(on_stats - allotment.stats, 0)
    over_talents: max(on_talents - allotment.talents, 0)
    over_skills: max(on_skills - allotment.skills, 0)
    short: over_stats + over_talents + over_skills - drawbacks - earnings
    overspent: "[if(over_stats, 'stats', ''), if(over_talents, 'talents', ''), if(over_skills, 'skills', '')]"

  tracks:
    hp:
      label: HP
      low: -9999
      high: max(usual_hp + hp_bonus, 0)
      value: high(hp) - hp_lost - temporary_damage
      move: change-hp
      verbs: &spend [Spend, Restore]
      lines:
        - {when: hp <= 0, text: "Down at {hp}"}
        - {when: temporary_damage, text: "{temporary_damage} of the damage is temporary"}
    ep: {label: EP, high: "max(usual_ep + ep_bonus, 0)", verbs: *spend, stored: ep_lost}
    base_sides:
      low: 1
      start: default_sides
      stored: base_sides
      lines:
        - {when: sides_price, text: "{in_cp(sides_price)}"}
        - {when: all_attributes_price, text: "All attributes {in_cp(all_attributes_price)}"}
    pirate_level: {low: 1, high: class_levels, start: 1, style: number, stored: pirate_level}

  lists:
    attributes:
      kind: attribute
      all: true
      fields:
        developed: {type: modifier, low: -25, high: 25, help: By training or neglect.}
        racial: {type: modifier, low: -25, high: 25, help: By birth.}
        boost: {type: modifier, low: 0, high: 25, label: Power Boost, help: From outside you.}
      values:
        raw_score: attribute_score(row.racial + racial_all, row.developed, row.boost + boost_all)
        score: min(max(row.raw_score, 0), 100)
        price: attribute_cost(row.racial, row.developed, row.boost)
      tracks:
        dice: {value: row.score, move: develop}
    skills:
      kind: skill
      add_label: Add a skill
      distinct: [narrow, narrowest]
      ask: [narrow, narrowest]
      about:
        - Leave both blank for the whole skill, or narrow it and pay less.
        - {when: row.specific, text: "Specific: {row.specific}."}
        - {when: row.ultra_specific, text: "Ultra-Specific: {row.ultra_specific}."}
      button: Add at Proficient
      fields:
        narrow: {type: text, label: Specific}
        narrowest: {type: text, label: Ultra-Specific}
        bonus: {type: modifier, low: -999, high: 999, label: Sides bought, default: "lookup('skill-rank', 'proficient').sides"}
        from_traits: {type: modifier, low: -999, high: 999, label: Sides from advantages}
        discipline: {low: 0, high: 99, optional: true, help: For a martial art.}
        overlaps: custom
      values:
        narrowing: joined([row.narrow, row.narrowest], ', ')
        title: "joined([row.name, row.narrowing], ': ')"
        covered: covered(row)
        bought: max(row.bonus, row.covered)
        sides: row.bought + row.from_traits + class_sides(row)
        price: skill_price(row)
        proficiency_price: proficiency_price(row)
        refund: skill_refund(row)
      tracks:
        training: {value: row.sides, low: row.sides - (row.bonus > row.covered), move: train}
      controls: []
      lines:
        - &rank "{rank_at(row.sides)} {signed(row.sides)}"
        - &discipline {when: entered(row.discipline), text: "Discipline {row.discipline}"}
      room: 14
    traits:
      kind: trait
      label: Advantages and drawbacks
      ask: [cp]
      fields:
        cp: {type: modifier, low: -999, high: 999, label: "CP, below 0 for a drawback", help: Agree on it with your GM.}
        extra_dice: {when: row = 'keen-vision', low: 0, high: 99, optional: true, help: Your GM sets how many.}
        extra_dr: {when: row = 'tough-skin', low: 0, high: 9999, optional: true, label: DR, help: Your GM sets it.}
      controls: []
      room: 5
    weapons:
      kind: weapon
      granted: "[each for each in entries('weapon') if each.natural]"
      keep: [attribute, strength, hits, damage]
      fields:
        strength: custom
        hits: &figure {low: 0, high: 9999, optional: true, hidden: true}
        damage: *figure
        rating: *figure
        skill: &remembered {type: passage, hidden: true}
      values:
        is_open: row.strength.low < row.strength.high or not (row.strength or entered(row.damage))
      lines: "{damage_text(row)}"
      room: 3
    defenses:
      kind: defense
      keep: [attribute, dice]
      fields:
        dice: {type: modifier, low: -100, high: 100, hidden: true}
        skill: *remembered
      lines: Defense dice {signed(row.dice)}
      room: 1
    luck_uses:
      kind: luck
      all: true
      values:
        uses: if row.own then 0 else luck_for(luck, row.entry)
      tracks:
        left: {high: row.uses, verbs: *spend}
    # A pirate puts sides on specialties, and learns Specialty Skills.
    class_parts:
      kind: job-class
      all: true
      fields:
        sides: {low: 0, high: 9999}
        learned: boolean
      values:
        is_had: row.learned or 0 < row.level <= level
    # Sides on one weapon skill: one of the class's own, or one chosen for a specialty such as Boarding.
    class_weapons:
      kind: job-class
      hidden: true
      distinct: [skill]
      fields:
        skill: {type: text, hidden: true}
        sides: {low: 0, high: 9999}

  # An attribute gives the dice, and a skill the sides. A weapon or a defense brings its own attribute.
  taps:
    weapon:
      among: weapons
      clears: [defense, attribute]
      label: With
      none: An attribute alone
      spoken: Attack with {row}
    defense:
      among: defenses
      clears: [weapon, attribute]
      spoken: Defend with {row}
    attribute: {among: attributes, default: usual_attribute(), clears: [weapon, defense], none: The usual one}
    skill: {among: skills, default: usual_skill(), optional: true, none: Base sides alone, title: "{row.title}"}
    guard: {among: guards(target), default: "usual_guard(target, attacks_with)", label: Their defense}
    guard_share:
      among: entries('share')
      where: guard.is_divided or count(targets) > 1
      default: lookup('share', 'half')
      label: Their share of dice
    evade: {label: They Evade}
    all_out:
      among: entries('tactic')
      where: row.attacks and row != 'double-strafe'
      default: lookup('tactic', 'all-out-attack')
      label: Tactic
    spread:
      among: "['area', 'special']"
      default: "'area'"
      title: "{if row = 'area' then 'Area' else 'Special or explosion'}"
      label: Effect

  rolls:
    pool:
      let:
        stat: &any_attribute if attribute then attribute else first(attributes)
        sides: &sides base_sides + skill.sides
        share: lookup('share', if skill then 'half' else 'full')
      title: &skill_or_attribute "{if skill then skill.title else stat.name}"
      detail: [&pool "{stat} {stat.score}d{sides}", &skill "{skill.title}", "{if skill then 'half' else 'full'} dice"]
      inputs: {dice: stat.score, sides: sides, share: share}
      ask: [share, dice, sides]
    # With a weapon whose damage is known, rules/sheet/ makes this a `strike` or an `own-strike`.
    # That also gives every attack its buttons for damage.
    attack: &attack
      target: true
      confirm: true
      choose: [weapon, attribute, skill, guard, guard_share]
      let: &attacker
        stat: attacks_with
        sides: *sides
        rolled: if is_art then martial_dice(strength, dexterity, skill.discipline) else stat.score
        dealt: known_damage(weapon)
        met: defenses_met()
      title: "{if weapon then weapon.name else 'Attack'}"
      detail:
        - &art {when: is_art, text: "Martial art {rolled}d{sides} · Discipline {skill.discipline}"}
        - &plain_pool {when: not is_art, text: *pool}
        - &plain_skill {when: not is_art, text: *skill}
        - {when: target, text: "against {[each.text for each in met]}"}
        - {when: sum(targets.feinted), text: after a feint}
        - {when: weapon and count(targets) = 1 and target.dr, text: "{target.armor} DR {target.dr}"}
      inputs: &exchange
        dice: rolled
        sides: sides
        defense_dice: {when: target, value: first(met).dice}
        defense_sides: {when: target, value: first(met).sides}
      then:
        - &remember {do: remember-skill}
        - &miracles {do: spend-miracle, on: "[each.by for each in met if each.is_miracle]"}
        - &defended {fire: defended, on: "[each.by for each in met if each.is_made]"}
    split-attack:
      <<: *attack
      targets: dexterity
      choose: [weapon, attribute, skill, evade, guard, guard_share]
      title: Split Attack
      inputs:
        <<: *exchange
        damage: &damage {when: dealt, value: first(dealt)}
        per_hit: &per_hit {when: dealt, value: last(dealt)}
        others: &others {when: count(targets) > 1, value: further_pools(met)}
        attacks: max(count(targets), 2)
        dexterity: dexterity
        evade: evade
        ambidextrous: is_ambidextrous
      ask:
        - attacks
        - dice
        - sides
        - defense_dice
        - &their_sides {name: defense_sides, when: not target}
        - damage
        - two_weapons
        - per_hit
        - &further {name: others, when: count(targets) != 1}
    feint:
      <<: *attack
      choose: [weapon, attribute, skill, guard_share]
      let:
        <<: *attacker
        wits: max(share_of(target.intellect, guard_share) - target.feinted, 0)
      title: Feint
      detail: [*art, *plain_pool, *plain_skill, {when: target, text: "against Intellect {wits}d{target.base_sides}"}]
      inputs:
        <<: *exchange
        defense_dice: {when: target, value: wits}
        defense_sides: {when: target, value: target.base_sides}
      ask: [dice, sides, defense_dice, *their_sides]
      then: [*remember, {fire: defended, on: targets}]
      buttons:
        - when: target and amount
          label: "{target} loses {counted(amount, 'die', 'dice')}"
          use: lookup('tactic', 'feint')
          on: target
          given: {lost: amount}
    all-out-attack:
      <<: *attack
      targets: if all_out = 'shooting-at-two-targets' then 2 else 1
      choose: [all_out, weapon, attribute, skill, guard, guard_share]
      title: "{all_out}"
      inputs:
        <<: *exchange
        damage: *damage
        per_hit: *per_hit
        others: *others
        tactic: all_out
        second_defense_dice: {when: target and first(met).dice_again != first(met).dice, value: first(met).dice_again}
        ambidextrous: is_ambidextrous
        independent_foci: count(trait for trait in traits if not trait.own and trait = 'independent-foci')
      ask: [dice, sides, defense_dice, *their_sides, damage, per_hit, second_defense_dice, *further]
      then:
        - use: lookup('tactic', 'all-out-attack')
        - *remember
        - *miracles
        - {when: count(met) = 1 and first(met).is_miracle and first(met).dice_again, do: spend-miracle, on: target}
        - *defended
    two-weapons:
      <<: *attack
      title: Two-weapon attack
      inputs:
        <<: *exchange
        damage: *damage
        per_hit: *per_hit
        ambidextrous: is_ambidextrous
        omnidexterous: is_omnidexterous
      ask: [tactic, dice, sides, defense_dice, *their_sides, damage, per_hit, off_hand, weapons]
    burst:
      <<: *attack
      title: Burst Fire
      inputs: {<<: *exchange, damage: *damage}
      ask: [shots, tactic, dice, sides, defense_dice, *their_sides, damage, wounded, rounds_left]
    area-attack:
      <<: *attack
      target: any
      targets: 60
      choose: [spread, weapon, attribute, skill, guard, guard_share]
      title: Area attack
      inputs:
        <<: *exchange
        damage: *damage
        per_hit: *per_hit
        others: *others
        effect: spread
        miracles: miracle_places(met)
      ask: [damage, dice, sides, defense_dice, *their_sides, per_hit, *further]
    defend:
      let:
        stat: if attribute then attribute else find(attributes, 'dexterity')
        sides: *sides
      title: "{if defense then defense.name else 'Defend'}"
      detail: [*pool, *skill]
      inputs:
        dice: stat.score + (if defense.own then defense.dice else 0)
        sides: sides
        using: defense
        ambidextrous: is_ambidextrous
      ask: [against, share, effect, all_out, two_weapons, split, part]
      then: [*remember, {fire: defended}]
    task:
      check: skill
      label: Meet a target
      let: {stat: *any_attribute, sides: *sides}
      title: *skill_or_attribute
      detail: [*pool, *skill]
      inputs: {dice: stat.score, base_sides: base_sides, bonus: skill.sides}
      ask: [target, share, dice, unqualified, profession]
    initiative:
      let:
        stat: if attribute then attribute else find(attributes, acts_with)
      detail: "{stat} {stat.score}"
      inputs: {attribute: stat.score}
    miracle-defense:
      confirm: true
      let: {stat: "find(attributes, 'luck')", sides: *sides}
      detail: [*pool, *skill]
      inputs: {luck: luck, sides: sides}
      then: [{do: spend-miracle}, {fire: defended}]

  actions:
    start:
      takes: {chosen: {type: entry, kind: allotment}}
      set: {allotment: chosen.entry}
      open: Edit

    damage:
      label: Take damage
      takes: {armored: boolean, spared_by: text}
      ask:
        damage: {low: 0, high: 9999}
        temporary: {type: boolean, label: Temporary (THP), help: It goes away when the fight is over.}
      buttons:
        - {label: Take the hit, given: {armored: true}}
        - {when: dr, label: "Ignore DR {dr}", given: {armored: false}}
        - {when: effects('bloodless'), label: It is blood loss, given: {spared_by: first(effects('bloodless')).name}}
        - {when: effects('painless'), label: It is only pain, given: {spared_by: first(effects('painless')).name}}
      let:
        taken: if spared_by then 0 else if armored and dr then through_armor(damage, dr, armor) else damage
      steps:
        - {when: temporary, set: {temporary_damage: temporary_damage + taken}}
        - {when: not temporary, set: {hp_lost: hp_lost + taken}}
        - say:
            - {when: spared_by, text: "{spared_by}: no damage."}
            - {when: taken = damage and not spared_by, text: "Took {taken} damage."}
            - {when: taken < damage and not spared_by, text: "Armor let {taken} of {damage} damage through."}
            - &hp_left HP {hp} / {high(hp)}.
    # Healing mends lasting damage first.
    change-hp:
      takes: {by: integer}
      let: {mended: "min(by, hp_lost)"}
      set: {hp_lost: hp_lost - mended, temporary_damage: temporary_damage - (by - mended)}
      say: *hp_left
    shake-off:
      label: Shake off THP
      when: temporary_damage
      let: {shaken: temporary_damage}
      set: {temporary_damage: 0}
      say: ["Shook off {shaken} temporary damage.", *hp_left]
    rest:
      ask:
        healed: {label: HP regained, low: 0, high: 9999, default: 0}
        regained: {label: EP regained, low: 0, high: 9999, default: 0}
      about: ARC has no rule for how fast you heal, so the GM says what comes back.
      rule: Dying, rest and healing
      let: {barred_by: "effects('no natural healing')"}
      set: {hp_lost: "if barred_by then hp_lost else hp_lost - min(healed, max(hp_lost, 0))", ep: ep + regained}
      say:
        - Rested.
        - {when: barred_by and healed, text: &barred "{first(barred_by).name}: no HP come back."}
        - *hp_left
        - EP {ep} / {high(ep)}.
    # For anyone else the source of healing makes no difference, and + on HP does it.
    heal:
      when: effects('no psionic healing') or effects('no mending') or effects('undead')
      takes: {bar: text}
      ask:
        healed: {label: HP regained, low: 0, high: 9999}
      rule: Dying, rest and healing
      buttons:
        - {when: effects('undead'), label: By necromancy, given: {bar: "''"}}
        - {label: By psionics, given: {bar: "'no psionic healing'"}, style: plain}
        - {label: By mending, given: {bar: "'no mending'"}, style: plain}
        - {when: not effects('undead'), label: By other means, given: {bar: "''"}}
      let: {barred_by: "if bar then effects(bar) else []"}
      steps:
        - {when: barred_by, refuse: *barred}
        - {do: change-hp, given: {by: "min(healed, hp_lost + temporary_damage)"}}
    spend-miracle:
      steps:
        - {when: not miracles.left, refuse: "{name} has no {miracles} left today."}
        - set: {miracles.left: miracles.left - 1}
          say: "{miracles}: {miracles.left} / {miracles.uses}."
    new-day:
      reset: [luck_uses.left]
      say: "A new day: Luck is restored."

    develop:
      for: attributes
      takes: {by: integer}
      set: {row.developed: row.developed + by}
      say: "{row} is {row.score}."
    train:
      for: skills
      takes: {by: integer}
      set: {row.bonus: "next_bonus(row.bought, by)"}
      say: "{row.title} is {signed(row.sides)}."
    add-package: {label: Add a package}
    edit-weapon:
      for: weapons
      when: row.own or row.is_open
      spoken: Edit {row}
      steps:
        - {when: row.own, do: describe-weapon}
        - {when: not row.own, do: rate-weapon}
    rate-weapon:
      for: weapons
      title: "{row}"
      about: "{if row.strength then 'Its multiple of Strength.' else 'Its flat damage.'}"
      button: Save
      ask:
        rating:
          low: if row.strength then row.strength.low else 0
          high: if row.strength then row.strength.high else 9999
          default: row.rating
      set: {row.rating: rating}
      say: "{row}: {damage_text(row)}."
    describe-weapon:
      for: weapons
      title: "{row}"
      button: Save
      ask:
        uses: {type: entry, kind: attribute, label: Attack with, default: "{if(row.attribute, row.attribute.id, 'strength')}"}
        multiple: {low: 0, high: 99, label: Strength ×, default: row.strength.low}
        per_hit: {low: 0, high: 99, label: Hits ×, default: row.hits}
        flat: {low: 0, high: 9999, label: Or flat damage, help: For a gun or a power., default: row.damage}
      refuse:
        - {when: flat and (multiple or per_hit), text: A weapon has either multiples or flat damage. Clear one or the other.}
    describe-defense:
      for: defenses
      when: row.own
      spoken: Edit {row}
      title: "{row}"
      button: Save
      ask:
        uses: {type: entry, kind: attribute, label: Defend with, default: "{if(row.attribute, row.attribute.id, 'dexterity')}"}
        bonus_dice: {type: modifier, low: -100, high: 100, default: row.dice}
      set: {row.dice: bonus_dice}
      say: "{row}: Defense dice {signed(row.dice)}."

    join-class:
      label: Become a pirate
      when: not is_pirate
      set: {is_pirate: true}
      say: "{name} is a pirate."
    leave-class:
      label: Leave the class
      style: danger
      reset: [is_pirate, pirate_level, class_cp, class_parts, class_weapons]
      say: "{name} is no longer a pirate."
    choose-weapon:
      for: class_parts
      label: Add a {row} weapon
      title: A weapon for {row}
      button: Save
      ask:
        chosen: {type: text, label: Weapon, help: "Such as Cutlass, Dagger or Club."}
      refuse: {when: not chosen, text: Name the weapon.}

  after: settle

  warnings:
    unpriced: {each: fault in unpriced(), when: true, text: "{fault}"}
    over-budget:
      when: allotment and short > 0
      text: This is {in_cp(short)} over budget, in {[purse for purse in overspent if purse]}.
      id: over:{exactly(short)}
      rule: Character Points
    drawbacks:
      when: allotment and drawbacks > -allotment.drawbacks
      text: Drawbacks give {in_cp(drawbacks)}, and the limit is {-allotment.drawbacks}.
      id: drawbacks:{drawbacks}
      rule: Character Points
    weak-pirate:
      when: is_pirate and strength < pirate.strength
      text: This level {level} pirate needs {find(attributes, 'strength')} {pirate.strength}.
      id: pirate needs Strength {pirate.strength}
      rule: Pirate levels
    clumsy-pirate:
      when: is_pirate and dexterity < dexterity_needed
      text: This level {level} pirate needs {find(attributes, 'dexterity')} {dexterity_needed}.
      id: pirate needs Dexterity {dexterity_needed}
      rule: Pirate levels
    weapon-points:
      when: weapon_points_left < 0
      text: This level {level} pirate has too many weapon points, by {-weapon_points_left}.
      id: pirate has too many weapon points, by {-weapon_points_left}
      rule: Pirate levels
    specialty-points:
      when: specialty_points_left < 0
      text: This level {level} pirate has too many specialty points, by {-specialty_points_left}.
      id: pirate has too many specialty points, by {-specialty_points_left}
      rule: Pirate levels
    specialty-skills:
      when: specialty_skills_left < 0
      text: This level {level} pirate has too many Specialty Skills, by {-specialty_skills_left}.
      id: pirate has too many Specialty Skills, by {-specialty_skills_left}
      rule: Pirate levels

  layout:
    Play:
      - warnings
      - section: Condition
        badge: &armor {when: dr, text: "{armor} DR {dr}"}
        show: [hp, ep, damage, heal, shake-off, rest]
      - section: Pools
        columns: 4
        show:
          - &tiles {show: attributes, style: tiles, value: "{row.score}d{base_sides}"}
      - {section: Weapons and defenses, show: [weapons, defenses]}
      - &special
        section: Special attacks
        folded: true
        show:
          - {roll: split-attack, taps: &armed {weapon: "if weapon then weapon else first_weapon", defense: false}}
          - {roll: feint, taps: *armed}
          - {roll: all-out-attack, taps: *armed}
          - {roll: two-weapons, taps: *armed}
          - {when: guns, roll: burst, taps: {weapon: "if weapon in guns then weapon else first(guns)", defense: false}}
          - {roll: area-attack, taps: {weapon: false, defense: false, spread: "'area'"}}
      - section: Other rolls
        show:
          - {roll: attack, taps: &unarmed {weapon: false, defense: false}}
          - {roll: defend, taps: *unarmed}
          - {roll: task, taps: *unarmed}
          - {roll: initiative, taps: *unarmed}
      - skills
      - section: "{pirate}"
        when: is_pirate
        badge: Level {level}
        show:
          - note: Renown {signed(renown + class_renown)}. Reputation {signed(pirate.reputation)} among lawmen who know you.
          - &features
            show: class_parts
            where: row.is_had
            title: "{row} {if row.bonus + row.reputation then signed(row.bonus + row.reputation) else ''}"
            lines: "{row.text}"
            controls: []
      - traits
      - &luck
        section: Uses of Luck
        folded: true
        show:
          - {show: luck_uses, where: "row.uses and 'Each day' in row.groups"}
          - {show: luck_uses, where: "row.uses and 'Each day' not in row.groups", value: "{row.uses}", controls: []}
          - {when: miracles.left, roll: miracle-defense, taps: *unarmed}
          - {when: sum(luck_uses.left) < sum(luck_uses.uses), do: new-day}
      - gear
      - notes
    Edit:
      edit: true
      total: "{bill}"
      show:
        - {section: Who, show: [name, allotment]}
        - section: Character Points
          show:
            - {tile: Stats, value: "{cp_figure(on_stats)}", lines: {when: allotment, text: "of {allotment.stats}"}}
            - {tile: Talents, value: "{cp_figure(on_talents)}", lines: {when: allotment, text: "of {allotment.talents}"}}
            - {tile: Skills, value: "{cp_figure(on_skills)}", lines: {when: allotment, text: "of {allotment.skills}"}}
            - rule: Character Points
              note:
                - "Free proficiencies: {cp_figure(free)} of {in_cp(free_proficiency_cp)} used."
                - {when: refunds, text: "Refunds: {in_cp(refunds)}."}
                - {when: drawbacks, text: "From drawbacks: {in_cp(drawbacks)}."}
                - {when: earnings, text: "Earned: {in_cp(earnings)}."}
            - warnings
        - section: Attributes
          show:
            - show: attributes
              controls: [dice]
              link: false
              lines:
                - {when: row.developed, text: "Developed {signed(row.developed)}"}
                - {when: row.racial, text: "Racial {signed(row.racial)}"}
                - {when: row.boost, text: "Boost {signed(row.boost)}"}
                - &price {when: row.price, text: "{in_cp(row.price)}"}
            - base_sides
            - racial_all
            - boost_all
        # The class adds skills, which would push it from under the thumb if they came first.
        - section: Job class
          show:
            - join-class
            - when: is_pirate
              show:
                - pirate_level
                - class_cp
                - rule: Pirate levels
                  note:
                    - {when: weapon_points_left > 0, text: "{counted(weapon_points_left, 'weapon point')} to place."}
                    - {when: specialty_points_left > 0, text: "{counted(specialty_points_left, 'specialty point')} to place."}
                    - {when: specialty_skills_left > 0, text: "{counted(specialty_skills_left, 'Specialty Skill')} to learn."}
                    - when: max(weapon_points_left, specialty_points_left, specialty_skills_left) <= 0
                      text: Nothing is left to take.
                - {show: class_weapons, edit: false, where: row = 'pirate', title: "Points in {row.skill}", lines: []}
                - section: Specialties
                  folded: true
                  edit: false
                  show:
                    - show: class_parts
                      where: "('Specialties' in row.groups and not row.any_of) or row.sides"
                      title: Points in {row}
                      lines: "{row.covers}"
                      controls: [sides]
                    - {show: class_weapons, where: row != 'pirate', title: "Points in {row}: {narrowing(row.skill)}", lines: []}
                    - {each: part in class_parts, when: part.any_of, do: choose-weapon, row: part}
                - section: Specialty Skills
                  folded: true
                  when: specialty_skills_left > 0 or count(class_parts.learned)
                  edit: false
                  show: class_parts
                  where: "'Specialty Skills' in row.groups or row.learned"
                  lines: "{[each for each in entries('job-class') if each.teaches = row.entry]}"
                  controls: [learned]
                - leave-class
        - section: Skills
          show:
            - show: skills
              controls: [training]
              remove_button: false
              link: false
              lines: [*rank, *discipline, *price]
            - add-package
        - {show: traits, controls: [], lines: "{in_cp(row.cp)}"}
        - {show: weapons, where: not row.natural, on_tap: edit-weapon}
        - {show: defenses, on_tap: describe-defense}
        - {section: In a fight, show: [dr, armor, acts_with]}
        - {section: Earned in play, show: [earned, cpieces, hours]}
        - {section: Details, show: [hp_bonus, ep_bonus, renown, reputation, gear, notes]}

  card:
    - hp
    - {roll: attack, taps: {weapon: first_weapon}}
    - defend
    - damage
    - heal
    - shake-off
    - *special
    - {section: "Pools, arms and skills", badge: *armor, folded: true, columns: 4, show: [*tiles, weapons, defenses, skills, ep, *luck]}

  paper:
    - {show: attributes, value: "{row.score}", controls: []}
    - section: Standing
      show:
        - {tile: Base sides, value: "{base_sides}"}
        - {tile: HP, value: "{hp} / {high(hp)}"}
        - {tile: EP, value: "{ep} / {high(ep)}"}
        - {when: dr, tile: Armor, value: "{armor} DR {dr}"}
        - {tile: "Renown, Reputation", value: "{signed(renown + class_renown)}, {signed(reputation)}"}
        - {when: is_pirate, tile: "Pirate level, CP", value: "{level}, {class_cp}"}
        - {tile: Character Points, value: "{bill}"}
    - weapons
    - defenses
    - skills
    - {show: traits, value: "{signed(row.cp)} CP", lines: []}
    - {when: is_pirate, section: "Pirate, level {level}", show: {<<: *features, lines: []}}
    - gear
    - notes

  start:
    - note: Build with the allotment that your GM picked.
    - each: each in entries('allotment')
      do: start
      given: {chosen: each}
      label: "{each}"
      spoken: Build with {each}
      style: primary
    - note: Or start from the book.
    - made_from
  accepts: {package: learn-package}
  made_from:
    creature:
      set:
        notes: entry.text
        base_sides: if entry.base_sides then entry.base_sides else default_sides
      do: copy-figures

  # A player's character starts with an allotment, and one of the book's creatures with none.
  side: if allotment or had_allotment then 'heroes' else 'foes'
  out: hp <= 0
  copied: {reset: [hp_lost, temporary_damage, ep, luck_uses.left]}
  initiative: dice(1, initiative_sides) + find(attributes, acts_with).score
  counts: action_counts(total)

scene:
  turns: initiative
  actions:
    new-day: {label: New day for everyone, do: new-day, on: everyone}
  end_fight:
    when: sum(everyone.temporary_damage)
    steps:
      - title: End the fight
        about: Temporary damage goes away now, unless the fight was nothing but a brawl.
        buttons:
          - {label: Shake off all THP, given: {brawl: false}}
          - {label: It was a brawl, given: {brawl: true}}
      - {when: not brawl, do: shake-off, on: everyone}
