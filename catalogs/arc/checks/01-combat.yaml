# An attack keeps its high die, and any defense die above that stops it. The functions are in rules/.
checks:
  attack:
    summary: You hit unless a defense die beats your high die.
    rule: Attacking
    inputs:
      dice: &dice {low: 0, high: 100, default: default_attribute, help: "Your attribute, and any bonus dice."}
      sides: &sides {low: 1, high: 1000, default: default_sides, help: Base sides plus skill.}
      defense_dice: &defense_dice
        low: 0
        high: 100
        default: share_of(default_attribute, 'half')
        help: As rolled, after any halving.
      defense_sides: *sides
    let: &plain_attack
      attack_dice: dice
      attack_sides: sides
      lands: &lands high > 0 and above = 0
    throws: &exchange
      high: &high
        label: Attack
        dice:
          - {when: attack_dice > 0 and attack_sides > 0, roll: "{attack_dice}d{attack_sides}kh1"}
          - "0"
      above: &above
        label: Defense
        dice: "{defense_dice}d{defense_sides}cs>={high + 1}"
        when: high > 0 and defense_dice > 0
    total: high
    arithmetic: &high_die "{high_die_text(attack_dice, attack_sides, high)}"
    outcomes: &hit_or_blocked
      - {name: hit, tone: good, when: lands}
      - {name: blocked, tone: bad}

  strike:
    title: Weapon attack
    summary: Attack with a weapon, and take its damage through armor.
    rule: Dealing damage
    inputs:
      weapon: {type: entry, kind: weapon, default: fists}
      strength: &attribute {low: 0, high: 100, default: default_attribute, remember: true}
      dexterity: {<<: *attribute, help: For ranged weapons and martial arts.}
      sides: *sides
      defense_dice: *defense_dice
      defense_sides: *sides
      dr: &dr {low: 0, label: Armor DR}
      armor: &armor {type: entry, kind: armor, where: "'Types' in row.groups", default: rigid, secondary: true}
      rating: {low: 0, optional: true, secondary: true, help: "A bow's multiple, or a crossbow's damage."}
      discipline: {low: 0, high: 100, optional: true, secondary: true, help: If using a martial art.}
      maneuver: {low: 0, secondary: true, help: The Discipline that the maneuver calls for.}
      bonus_dice: {type: modifier, low: -100, high: 100, secondary: true}
      material: {type: entry, kind: material, optional: true, secondary: true}
    refuse:
      - when: maneuver and not is_art
        text: A maneuver needs Discipline in its art.
        hint: Give yours, which is 0 for a student.
      - when: is_art and not is_melee
        text: A martial art adds nothing to a {weapon}.
        hint: Leave out the Discipline.
    let:
      is_melee: weapon.attribute = 'strength'
      is_art: entered(discipline)
      own_dice: if is_art then martial_dice(strength, dexterity, discipline) else if is_melee then strength else dexterity
      attack_dice: own_dice + bonus_dice
      attack_sides: sides + max(maneuver - discipline, 0) * undisciplined
      lands: *lands
      dealt: floor(weapon_damage(weapon, strength, hits(high), rating) * (100 + material.damage) / 100)
    throws: *exchange
    total: high
    arithmetic: *high_die
    # Multiplying works out the damage even of a blocked attack, so a missing rating is refused however the dice fall.
    amount: &through_armor {name: damage, formula: "through_armor(dealt * lands, dr, armor)"}
    outcomes:
      - {name: hit, tone: good, when: lands, text: "{weapon}: {dealt} damage."}
      - {name: blocked, tone: bad}
    remarks:
      - &armor_remark {when: lands and dr, text: "{armor} armor of DR {dr} lets {amount} through."}
      - {when: weapon.temporary and amount and not is_art, text: It is temporary (THP).}
      - {when: weapon.temporary and amount and is_art, text: You may make it lasting (CHP).}
      - when: lands and weapon.natural and not amount and backlash(dr)
        text: You take {backlash(dr)} damage from hitting the armor.

  own-strike:
    title: Unlisted weapon or power
    summary: Attack with the damage that your GM sets.
    rule: Dealing damage
    inputs:
      damage: {low: 0, required: true, help: Before any hits are added.}
      per_hit: &per_hit {low: 0, label: Damage for each hit}
      dice: *dice
      sides: *sides
      defense_dice: *defense_dice
      defense_sides: *sides
      dr: *dr
      armor: *armor
    let:
      <<: *plain_attack
      dealt: damage + per_hit * hits(high)
    throws: *exchange
    total: high
    arithmetic: *high_die
    amount: *through_armor
    outcomes:
      - {name: hit, tone: good, when: lands, text: "{dealt} damage."}
      - {name: blocked, tone: bad}
    remarks: [*armor_remark]

  defend:
    summary: Add your bonus dice, divide, and beat the attack's high die.
    rule: Defense dice
    inputs:
      against: {low: 1, required: true, label: Attack's high die}
      dice: {<<: *attribute, help: "Your whole attribute, before dividing."}
      sides: *sides
      using: {type: entry, kind: defense, optional: true, help: "A shield, a parrying weapon or a dodge."}
      share: {type: entry, kind: share, default: half, help: How much of the pool you roll.}
      effect: &effect {type: choice, options: [normal, area, special]}
      all_out: {type: boolean, label: All-Out Defense, secondary: true}
      two_weapons:
        type: entry
        kind: tactic
        where: row = 'balanced' or row = 'double-defend'
        optional: true
        secondary: true
        help: Either way, your off hand parries.
      split: {low: 1, high: 100, label: Split among attacks, secondary: true}
      part: {low: 1, high: 100, label: Which of those attacks, secondary: true}
      ambidextrous: &trait {type: boolean, secondary: true}
      feinted: &feinted {low: 0, high: 100, label: Dice lost to a feint, secondary: true}
    refuse:
      - when: two_weapons and using and 'Parries' not in using.groups
        text: Two weapons help a parry, not a {using}.
        hint: Use one or the other.
      - when: part > split
        text: There is no attack {part} among {split}.
        hint: Split among more attacks.
    let:
      second_weapon: if split > 1 and two_weapons.split_dice then split * two_weapons.split_dice else two_weapons.dice
      all_out_dice: if all_out then lookup('tactic', 'all-out-defense').dice else 0
      divided: max(share_of(dice + using.dice + second_weapon + all_out_dice, share) - feinted, 0)
      # Any dice left over from the split go to the first attacks.
      guard_dice: floor(divided / split) + (part <= divided % split)
      guard_sides: sides + (if two_weapons then off_hand_sides(ambidextrous) else 0)
      to_beat: against
      taken: share_taken(above, effect)
    throws: &guard
      above:
        label: Defense
        dice: "{guard_dice}d{guard_sides}cs>={to_beat + 1}"
        when: guard_dice > 0 and guard_sides > 0
    arithmetic: &dice_above "{dice_above_text(guard_dice, guard_sides, above, to_beat)}"
    outcomes:
      - {name: blocked, tone: good, when: taken = 0}
      - {name: reduced, tone: mixed, when: taken < 1, text: "You take {taken} of the damage."}
      - {name: hit, label: You are hit, tone: bad}
    follow_ups:
      - label: Try a Miracle Defense
        when: not above.thrown
        check: miracle-defense
        set: {against: against, sides: sides, effect: effect, feinted: feinted}

  miracle-defense:
    title: Miracle Defense
    summary: Defend with a share of your Luck.
    inputs:
      luck: *attribute
      against: {low: 1, optional: true, label: Attack's high die}
      sides: *sides
      effect: *effect
      swap: {type: boolean, label: "Swap for d{miracle_sides}s", help: Any top face saves you.}
      feinted: *feinted
    refuse:
      - when: not (swap or against)
        text: Your own dice need a high die to beat.
        hint: Fill in the attack's high die, or swap for d{miracle_sides}s.
    let:
      guard_dice: miracle_dice(luck, effect) - feinted
      guard_sides: if swap then miracle_sides else sides
      to_beat: if swap then miracle_sides - 1 else against
    throws: *guard
    arithmetic: *dice_above
    outcomes:
      - {name: blocked, tone: good, when: above > 0}
      - {name: hit, label: You are hit, tone: bad}
    remarks:
      - text: "Miracle Defenses a day: {luck_for(luck, lookup('luck', 'raw-fortune'))}."

  initiative:
    summary: Find the counts on which you act.
    rule: Rolling initiative
    inputs:
      attribute: {<<: *attribute, help: "Dex for physical acts, Int for magic, Will for psi, End for powers."}
      changed: {type: boolean, label: Changed action}
      moving: {low: 0, label: Seconds moving}
      reloading: {type: boolean, secondary: true, help: The attribute is then your Dexterity.}
      readying: {low: 0, secondary: true, help: Counts lost to getting an item out.}
      trigger: {low: 1, optional: true, secondary: true, help: "If you wait, the count when it happens."}
    dice: "1d{initiative_sides}"
    add:
      - attribute
      - called(changed * lookup('delay', 'change-action').initiative, 'changed action')
      - called(moving * lookup('delay', 'move-one-second').initiative, 'moving')
      - called(reloading * (lookup('delay', 'drop-a-clip').initiative + loading), 'reloading')
      - called(-readying, 'readying')
    let:
      loading: max(load_seconds - attribute, fastest_load_seconds) * lookup('delay', 'load-one-second').initiative
      first_count: >-
        if not trigger then total
        else if trigger > total then total + lookup('delay', 'trigger-before-your-count').initiative
        else if trigger = total then total + lookup('delay', 'trigger-on-your-count').initiative
        else trigger
      counts: action_counts(first_count)
    amount: {name: actions, formula: count(counts)}
    outcomes:
      - {name: extra-actions, tone: great, when: count(counts) > 1}
      - {name: one-action, tone: good, when: count(counts) = 1}
      - {name: no-action, label: No action this turn, tone: bad}
    remarks:
      - {when: counts, text: "You act on {counts}."}

  two-weapons:
    title: Two-weapon attack
    summary: Gain dice from a second weapon, and lose sides to your off hand.
    rule: Two weapons
    inputs:
      tactic: {type: entry, kind: tactic, where: row = 'double-attack' or row = 'balanced', default: double-attack}
      dice: *dice
      sides: *sides
      defense_dice: *defense_dice
      defense_sides: *sides
      damage: {low: 0, optional: true, help: "Before any hits are added, and before armor."}
      per_hit: {<<: *per_hit, secondary: true}
      ambidextrous: *trait
      omnidexterous: *trait
      off_hand: {type: boolean, secondary: true, help: "In the Balanced style, you strike with your off hand."}
      weapons: {low: 2, high: 100, secondary: true, help: In a Double Attack.}
    let:
      is_balanced: tactic = 'balanced'
      pairs: floor(weapons / 2)
      one_hand: off_hand_sides(ambidextrous or omnidexterous)
      all_hands: if weapons = 2 then one_hand else pairs * off_hand_sides(omnidexterous)
      attack_dice: dice + tactic.dice + (if is_balanced then 0 else (weapons - 2) * dice_per_extra_weapon)
      attack_sides: sides + (if is_balanced then off_hand * one_hand else all_hands + (pairs - 1) * sides_per_extra_pair)
      lands: *lands
    throws: *exchange
    total: high
    arithmetic: *high_die
    outcomes: *hit_or_blocked
    remarks:
      - {when: lands and entered(damage), text: "{damage + per_hit * hits(high)} damage."}

  feint:
    summary: Get past their Intellect to strip dice from their next defense.
    rule: Splitting, feinting and going all out
    inputs:
      dice: *dice
      sides: *sides
      defense_dice: {<<: *defense_dice, help: "Their Intellect, after any halving."}
      defense_sides: *sides
    let:
      <<: *plain_attack
      lost: if lands then floor(hits(high) / feint_hits_per_die) else 0
    throws:
      high: {<<: *high, label: Feint}
      above: *above
    total: high
    arithmetic: *high_die
    amount: {name: dice lost, formula: lost}
    outcomes:
      - {name: opening, label: An opening, tone: good, when: lost}
      - {name: weak, label: Too weak to matter, when: lands}
      - {name: seen, label: Seen through, tone: bad}
    remarks:
      - {when: lands, text: "Their next defense loses {counted(lost, 'die', 'dice')}."}

  burst:
    title: Burst Fire
    summary: Find how many shots of a burst land.
    rule: Firing bursts
    inputs:
      shots: {low: 1, required: true, help: No more than the gun's rate of fire.}
      dice: {<<: *attribute, help: Your Dexterity.}
      sides: {<<: *sides, help: "Base sides plus skill, and any Accuracy."}
      defense_dice: *defense_dice
      defense_sides: *sides
      tactic: {type: entry, kind: tactic, where: "'Burst-Fire Guns' in row.groups", default: burst-fire}
      damage: {low: 0, optional: true, help: "Of one shot, before armor."}
      wounded:
        type: choice
        options: {hit: hit_while_firing, knocked down: felled_while_firing}
        optional: true
        secondary: true
        help: While you kept on firing.
      rounds_left: {low: 0, optional: true, secondary: true}
    refuse:
      - {when: fired = 0, text: The gun is empty., hint: Reload first.}
    let:
      fired: if entered(rounds_left) then min(shots, rounds_left) else shots
      attack_dice: dice
      attack_sides: sides + wounded
      lands: total > 0 and defense <= total
    throws:
      high: *high
      defense: {dice: "{defense_dice}d{defense_sides}kh1", when: defense_dice > 0}
    total: high + tactic.high_die
    arithmetic: High die {worked(high + called(tactic.high_die, 'suppression'))}
    amount:
      name: shots landed
      formula: if lands then min(max(max(hits(total), fired) - hits(defense), 1), fired) else 0
    outcomes: *hit_or_blocked
    remarks:
      - text: "Shots that land: {amount} of {fired}."
      - {when: amount and entered(damage), text: "Each deals {damage} damage."}
      - {when: fired < shots, text: "The gun runs dry {counted(shots - fired, 'shot')} short."}
