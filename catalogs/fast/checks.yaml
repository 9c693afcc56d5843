# Contests, damage, hazards, recovery and travel are in rules/, with the functions that these formulas call.
checks:
  task:
    summary: Roll 2d6 and add your bonus. {success} succeeds, and {benefit} adds a benefit.
    rule: Task rolls
    inputs:
      aptitude: &aptitude
        type: modifier
        low: 0
        cap: aptitude_cap
        remember: true
        help: The ready points of your aptitudes that apply.
      difficulty: &difficulty {type: modifier, help: "The GM's call, from +{easy} for easy to {extreme} for extreme."}
      help: &help {type: modifier, low: 0, cap: help_cap, help: The ready points that nearby teammates lend.}
      gear: &gear {type: modifier, low: 0, cap: gear_cap, help: Superior gear that suits., secondary: true}
      push: &push
        type: boolean
        label: Push a failure
        help: Roll again at once if you fail.
        variants: [Without a push, With a push]
        secondary: true
    throws: &throws
      first: {dice: 2d6, label: Roll}
      # The bonus is unchanged, because the point is paid afterward.
      again: &again {dice: 2d6, label: Push, when: push and first + bonus < success}
    let: &sums
      bonus: aptitude + help + gear + difficulty
      rolled: if again.thrown then again else first
    total: rolled + bonus
    arithmetic: &working >-
      {worked(first + bonus)}{if again.thrown then ', then pushed: ' + worked(again + bonus) else ''}
    outcomes:
      - &failure
        name: failure
        tone: bad
        when: total < success
        follow_ups: &setbacks
          - &offer_push {label: Push, set: {push: true}}
          - {label: Draw a complication, draw: complication}
      - &success {name: success, tone: good, when: total < benefit}
      - &benefit
        name: benefit
        label: Success with an extra benefit
        tone: great
        follow_ups: {label: Draw an extra benefit, draw: benefit}
    remarks:
      - &price {when: again.thrown, text: "The push costs {counted(push_cost, 'point')} of a related aptitude."}

  attack:
    summary: >-
      {success} on 2d6 and your bonus deals {hit_damage} damage, and {benefit} deals {benefit_damage}. Add the weapon's
      damage.
    rule: Attacks
    inputs:
      aptitude: *aptitude
      weapon: {type: entry, kind: weapon, optional: true}
      range:
        type: entry
        kind: range
        where: row.id in longest_reach('weapon')
        optional: true
        help: How far off the target is.
      dodge: {type: modifier, optional: true, help: "The target's whole bonus, if they spend their action dodging."}
      difficulty: &folded_difficulty {<<: *difficulty, secondary: true}
      help: &folded_help {<<: *help, secondary: true}
      gear: *gear
      extra_damage: {type: modifier, help: For a weapon that is not listed., secondary: true}
      minimum_damage:
        type: boolean
        label: A hit deals at least {least_damage}
        help: A table option, so that fists and daggers always hurt.
        secondary: true
      printed_dodge: &printed_dodge
        type: boolean
        label: Dodge as printed
        help: "A table option, as in the original: beating a dodge hits, even below {success}."
        secondary: true
      push: *push
    refuse:
      - &too_far
        when: weapon and range and range not in reach(weapon)
        text: "{weapon} cannot reach {range}."
        hint: It reaches as far as {last(reach(weapon))}.
    throws:
      first: {dice: 2d6, label: Attack}
      dodging: {dice: 2d6, label: Dodge, when: entered(dodge)}
      # The dodge stands against a push.
      again: &again_to_hit {<<: *again, when: push and first + bonus < needed}
    let: &strike
      <<: *sums
      bonus: aptitude + help + gear + difficulty + called(range.penalty, 'range')
      defense: dodging + called(dodge, 'bonus')
      # A tie goes to the dodger, and a poor dodge helps the attacker only as printed.
      needed: if not dodging.thrown then success else if printed_dodge then defense + 1 else max(success, defense + 1)
      blow: if total >= benefit then benefit_damage else hit_damage
      dealt: blow + called(weapon.damage + extra_damage, 'weapon')
      harm: max(dealt, if minimum_damage then least_damage else 0)
    total: rolled + bonus
    arithmetic: *working
    amount: {name: damage, formula: if total >= needed then harm else 0}
    outcomes: &blows
      - {name: miss, tone: bad, when: "total < min(needed, success)", follow_ups: *setbacks}
      - {name: dodged, tone: bad, when: total < needed, follow_ups: *setbacks}
      - {name: hit, tone: good, when: total < benefit}
      - {name: benefit, label: Strong hit, tone: great}
    remarks:
      - &dodge_told {when: dodging.thrown, text: "The dodge is {worked(defense)}, so a hit needs {needed}."}
      - &damage_told {when: total >= needed and harm = dealt, text: "Damage: {worked(dealt)}."}
      - {when: total >= needed and harm > dealt, text: "Damage: {worked(dealt)}, which counts as {harm}."}
      - {when: total >= needed and not harm, text: The hit does no harm.}
      - {when: amount and weapon.area, text: "It covers a radius of {weapon.area}."}
      - {when: amount and weapon.ongoing_fire, text: "The fire burns on for {dose(weapon.ongoing_fire)}."}
      - *price
    follow_ups: {when: amount, label: "Apply {amount} damage", check: damage, set: {damage: amount}}

  power:
    summary: >-
      {success} on 2d6 and your bonus gives an effect equal to the power's rank, and {benefit} adds
      {benefit_effect} to it.
    rule: Power rolls
    inputs:
      power: {type: entry, kind: power, optional: true}
      rank: {low: 0, default: 1, help: The power's own ready points. They add to the roll too.}
      aptitude:
        <<: *aptitude
        help: Your power source, and any fitting aptitude, spirits included. Leave out the rank.
      resist: {type: modifier, optional: true, help: The whole bonus of an unwilling target.}
      difficulty: *folded_difficulty
      help: *folded_help
      gear: *gear
      power_points: {low: 0, help: From an item or place. They pay for a push., secondary: true}
      extra_effect: {low: 0, help: "Ranks of effect from elsewhere, such as a sacrifice.", secondary: true}
      level: {low: 1, optional: true, help: "Yours, for a power that grows with it.", secondary: true}
      push: *push
    throws:
      first: {dice: 2d6, label: Power}
      again: *again
      resisting: {dice: 2d6, label: Resist, when: entered(resist) and total >= success}
    let:
      <<: *sums
      # The rank shares the cap on aptitudes, but counts whole toward the effect.
      together: rank + aptitude
      own: min(rank, aptitude_cap)
      others: min(together, aptitude_cap) - own
      bonus: called(own, 'rank') + called(others, 'aptitude') + help + gear + difficulty
      resistance: resisting + called(resist, 'bonus')
      works: total >= success and not (resisting.thrown and resistance >= total)
      strength: rank + extra_effect + (if total < benefit then 0 else benefit_effect)
    total: rolled + bonus
    arithmetic: *working
    amount: {name: effect, formula: if works then strength else 0}
    outcomes:
      - *failure
      - {name: resisted, tone: bad, when: not works}
      - *success
      - {name: benefit, label: Success with greater effect, tone: great}
    remarks:
      - {when: resisting.thrown, text: "The target resists with {worked(resistance)}."}
      - {when: not works, text: The power has no effect.}
      - {when: works, text: "{if power then power.name else 'The power'} works at rank {amount}."}
      - {when: works, text: "{scaled(power, amount, level)}"}
      - {when: works and power.concentration, text: It needs your concentration.}
      - when: again.thrown and power_points >= push_cost
        text: "The push costs {counted(push_cost, 'power point')}, which leaves {power_points - push_cost}."
      - when: again.thrown and power_points < push_cost
        text: >-
          The push costs {counted(push_cost, 'power point')}, or
          {counted(push_cost, 'point')} of a related power, physical or mental aptitude.
      - &over_the_cap
        when: together > aptitude_cap
        text: Together the aptitudes come to +{together}, and count as +{aptitude_cap}.
    follow_ups:
      when: damage_of(power, amount)
      label: Apply {damage_of(power, amount)} damage
      check: damage
      set: {damage: "damage_of(power, amount)", level: level}

  resist:
    title: Resistance roll
    summary: Match the total of the power that you resist, or reach {success} if nobody rolled against you.
    rule: Resisting powers
    inputs:
      aptitude: *aptitude
      against: {label: Total to match, default: success}
      difficulty: *folded_difficulty
      help: *folded_help
      gear: *gear
      push: *push
    throws:
      first: {dice: 2d6, label: Roll}
      again: {<<: *again, when: push and first + bonus < against}
    let: *sums
    total: rolled + bonus
    arithmetic: *working
    outcomes:
      - {name: failure, tone: bad, when: total < against, follow_ups: *offer_push}
      - {name: success, label: Resisted, tone: good}
    remarks: *price

  concentration:
    summary: When you take damage while concentrating, reach {success} to keep the power going.
    inputs: {aptitude: *aptitude, difficulty: *folded_difficulty, help: *folded_help, gear: *gear, push: *push}
    throws: *throws
    let: *sums
    total: rolled + bonus
    arithmetic: *working
    outcomes:
      - {<<: *failure, label: Concentration lost, text: The power ends at once., follow_ups: *offer_push}
      - {name: success, label: Concentration holds, tone: good, text: The power goes on.}
    remarks: *price

  ship-attack:
    summary: Fire beams or missiles. A ship hits and deals damage just as a person does.
    rule: Ship combat
    inputs:
      firepower: {type: modifier, low: 0, default: 1, help: The ready points of the weapons that fire.}
      aptitude: {<<: *aptitude, help: The gunner's ready points that apply. Leave out the Firepower.}
      evade: {type: modifier, optional: true, help: "The target's Maneuvering and other bonuses, if it evades."}
      analyzed: {type: boolean, help: You analyzed this target last round.}
      weapon: {type: entry, kind: ship-aptitude, where: row.range, optional: true, secondary: true}
      range:
        type: entry
        kind: range
        where: row.id in longest_reach('ship-aptitude')
        optional: true
        secondary: true
      difficulty: *folded_difficulty
      help: *folded_help
      gear: *gear
      printed_dodge: *printed_dodge
      push: *push
    refuse:
      - {when: firepower = 0, text: A ship with no ready Firepower cannot attack.}
      - *too_far
    throws:
      first: {dice: 2d6, label: Attack}
      dodging: {dice: 2d6, label: Dodge, when: entered(evade)}
      again: *again_to_hit
    let:
      <<: *strike
      together: firepower + aptitude
      guns: min(firepower, aptitude_cap)
      crew: min(together, aptitude_cap) - guns
      analysis: if analyzed then analyze_bonus else 0
      bonus: called(guns, 'Firepower') + called(crew, 'aptitude') + help + gear + difficulty + analysis
      defense: dodging + called(evade, 'bonus') + called(evade_bonus, 'Evade')
      dealt: blow
      harm: max(dealt, 0)
    total: rolled + bonus
    arithmetic: *working
    amount: {name: damage, formula: if total >= needed then harm else 0}
    outcomes: *blows
    remarks: [*dodge_told, *damage_told, *price, *over_the_cap]
    follow_ups: {when: amount, label: "Apply {amount} damage", check: damage, set: {damage: amount, target: "'object'"}}

  ship-action:
    summary: One of a ship's actions. Analyze and Evade roll here, and an attack has a check of its own.
    rule: Ship actions
    inputs:
      action: {type: entry, kind: ship-action, default: Analyze}
      aptitude: {<<: *aptitude, help: The ready points of the ship and crew that apply.}
      difficulty: *folded_difficulty
      help: *folded_help
      gear: *gear
      printed_dodge: *printed_dodge
      push: *push
    throws:
      first: {dice: 2d6, label: Analyze, when: action = 'Analyze'}
      again: {<<: *again, when: push and first.thrown and first + bonus < success}
      dodging: {dice: 2d6, label: Dodge, when: action = 'Evade'}
    let:
      <<: *sums
      defense: dodging + bonus + called(evade_bonus, 'Evade')
      needed: if printed_dodge then defense + 1 else max(success, defense + 1)
      gain: "'One roll against this opponent next round gains ' + signed(analyze_bonus) + '.'"
    total: if dodging.thrown then defense else rolled + bonus
    arithmetic: >-
      {if dodging.thrown then worked(defense) else if first.thrown then worked(first + bonus) else ''}{if again.thrown
      then ', then pushed: ' + worked(again + bonus) else ''}
    outcomes:
      - {<<: *failure, when: first.thrown and total < success, text: You learn nothing of use.}
      - {<<: *success, when: first.thrown and total < benefit, text: "{gain}"}
      - {<<: *benefit, when: first.thrown, text: "{gain}"}
      - {name: done, tone: good}
    remarks:
      - {when: dodging.thrown, text: "An attack needs {needed} to hit you."}
      - {when: not first.thrown and not dodging.thrown, text: "{action.text}"}
      - {when: action = 'Launch', text: "A shuttlecraft is Level {shuttle_level}."}
      - *price
    follow_ups:
      when: action = 'Attack'
      label: Roll the attack
      check: ship-attack
      set:
        aptitude: aptitude
        difficulty: difficulty
        help: help
        gear: gear
        printed_dodge: printed_dodge
        push: push

  tractor:
    title: Tractor beam
    summary: Whether a tractor beam can move a ship, or an object of the same size.
    rule: Tractor beams
    inputs:
      rating: {low: 0, default: 1, help: The tractor beam's ready points.}
      level: {low: 1, default: 1, label: Target's Level}
    let:
      beam: lookup('ship-feature', 'Tractor Beam')
      limit: rating * tractor_levels_per_point
    amount: {name: Level limit, formula: limit}
    outcomes:
      - {name: too-large, label: Too large to move, tone: bad, when: level > limit}
      - {name: moved, label: It moves, tone: good}
    remarks:
      - text: "{beam} {rating} moves up to Level {limit}, as far off as {beam.range}."
      - {when: level > limit, text: "Level {level} needs {beam} {ceil(level / tractor_levels_per_point)}."}
