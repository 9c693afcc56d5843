# A class-and-level hero, and the monsters that they fight.
checks:
  test:
    title: D20 test
    summary: Roll a d20 and add your bonus, to reach the target.
    rule: The hero
    inputs:
      bonus: modifier
      target: {default: 12}
      edge: &edge {type: choice, options: {even: 0, advantage: 1, disadvantage: -1}}
    dice: &d20
      - {when: edge > 0, roll: 2d20kh1}
      - {when: edge < 0, roll: 2d20kl1}
      - d20
    add: bonus
    outcomes:
      - {name: success, tone: good, when: total >= target}
      - {name: failure, tone: bad}
  strike:
    summary: Roll a d20 and add your bonus, to reach the armor. A 1 misses, and a 20 is critical.
    rule: The hero
    inputs:
      bonus: modifier
      armor: {default: 12}
      edge: *edge
    dice: *d20
    add: bonus
    outcomes:
      - {name: critical, label: Critical hit, tone: great, when: natural = 20}
      - {name: hit, tone: good, when: natural > 1 and total >= armor}
      - {name: miss, tone: bad}

sheets:
  hero:
    summary: Level {level} {class}
    start: [roll_hero, {do: begin, label: Build a hero}]
    fields:
      class: {type: entry, kind: class}
      level: {low: 1, high: 6, default: 1}
    values:
      dexterity: {type: modifier, formula: "find(abilities, 'Dexterity').bonus"}
      constitution: find(abilities, 'Constitution').bonus
      training: {type: modifier, formula: 2 + floor((level - 1) / 4)}
      armor: 10 + dexterity + sum(item.protection for item in gear if item.worn and item.count)
      quickness: {label: Initiative, type: modifier, formula: dexterity}
      load: sum(item.weight * item.count for item in gear)
      capacity: 5 * find(abilities, 'Strength').score
    tracks:
      hit_points: {high: "max(1, class.hit_die / 2 + level * (class.hit_die / 2 + constitution))", style: bar}
      hit_dice: level
      gold: {start: 10}
    lists:
      abilities:
        kind: ability
        all: true
        own: false
        fields: {score: {low: 3, high: 20, default: 10}}
        values:
          bonus: {type: modifier, formula: floor((row.score - 10) / 2)}
      skills:
        kind: skill
        all: true
        own: false
        fields: {trained: boolean}
        values:
          bonus: {type: modifier, formula: "find(abilities, row.ability).bonus + (if row.trained then training else 0)"}
      slots:
        label: Spell slots
        kind: circle
        all: true
        own: false
        tracks:
          left: {style: boxes, high: "if class.casts and level >= row.level then min(4, 2 + level - row.level) else 0"}
      spells: {kind: spell, add_label: Add a spell, own: false, lines: "{row.circle}"}
      gear:
        kind: item
        add_label: Add gear
        again: count
        keep: [weight, damage, protection]
        lines: "{row.weight * row.count} lb"
        controls: [count, worn]
        fields:
          count: {low: 0, default: 1}
          worn: {type: boolean, default: true, when: row.protection}
        values:
          might: find(abilities, if row.ability then row.ability.name else 'Strength').bonus
    taps:
      weapon:
        among: gear
        where: row.damage and row.count
        default: first(item for item in gear if item.damage and item.count)
        lasts: true
      ability:
        among: abilities
        default: if skill then find(abilities, skill.ability) else first(abilities)
        clears: [skill]
      skill: {among: skills, clears: [ability]}
    rolls:
      strike:
        when: weapon
        title: "{weapon} {signed(weapon.might + training)}"
        detail: "{blow} damage"
        target: true
        let: {blow: weapon.damage + weapon.might}
        inputs:
          bonus: weapon.might + training
          armor: {when: target, value: target.armor}
        buttons: &after_a_hit
          - when: outcome != 'miss' and target
            label: Damage {target}
            style: primary
            on: target
            do: wound
            given: &blow {dice: "if outcome = 'critical' then doubled(blow) else blow"}
          - {when: outcome != 'miss' and not target, label: Roll damage, style: primary, once: true, do: deal, given: *blow}
      test:
        title: "{if skill then skill.name else ability.name} {signed(bonus)}"
        detail: "{ability}"
        let: {bonus: if skill then skill.bonus else ability.bonus}
        inputs: {bonus: bonus}
    actions:
      roll_hero:
        label: Roll a hero
        fill: hero
        steps:
          - {each: one in abilities, roll: {score: 4d6kh3}, set: {one.score: score}}
          - {each: one in skills, set: {one.trained: one.name in class.skills.name}}
          - add: {gear: class.kit, spells: class.spells}
      deal: &deal
        takes: {dice: dice}
        roll: {damage: dice}
        say: "{max(damage, 0)} damage."
      wound: &wound
        label: Take damage
        ask: {dice: {type: dice, label: Damage}}
        roll: {damage: dice}
        set: {hit_points: "hit_points - max(damage, 0)"}
        say: "{name} takes {max(damage, 0)} damage, and has {counted(hit_points, 'hit point')}."
      cast:
        label: Cast
        spoken: Cast {row}
        for: spells
        enabled: find(slots, row.circle).left > 0
        let: {slot: "find(slots, row.circle)"}
        set: {slot.left: slot.left - 1}
        say: Cast {row}.
        steps: {use: row}
      short_rest:
        enabled: class and hit_dice > 0 and hit_points < high(hit_points)
        roll: {healed: "dice(1, class.hit_die) + constitution"}
        set: {hit_dice: hit_dice - 1, hit_points: "hit_points + max(healed, 1)"}
        say: Spent a hit die. Hit points are {hit_points}.
      long_rest:
        reset: [hit_points, slots.left]
        wait: 8 hours
        set: {hit_dice: hit_dice + ceil(level / 2)}
        say: Slept, and woke whole.
      level_up:
        enabled: level < 6
        set: {level: level + 1}
        say: Reached level {level}, with {high(hit_points)} hit points.
    effects: &effects
      damage:
        set: {hit_points: hit_points - amount}
        say: "{name} takes {amount} damage, and has {counted(hit_points, 'hit point')}."
      heal: {set: {hit_points: hit_points + amount}, say: "{name} has {counted(hit_points, 'hit point')}."}
    after: {when: hit_points = 0 and before.hit_points > 0, say: "{name} is down."}
    warnings:
      overloaded: {when: load > capacity, text: "You carry {load} lb, and can manage {capacity}.", rule: The hero}
    out: hit_points = 0
    initiative: d20 + quickness
    layout:
      Fight:
        - warnings
        - {section: Condition, show: [hit_points, armor, quickness, training]}
        - section: Weapons
          show: gear
          where: row.damage and row.count
          lines: ["{signed(row.might + training)} to hit", "{row.damage + row.might} damage"]
          controls: []
        - section: Spells
          when: class.casts
          show:
            - {show: slots, where: high(row.left)}
            - {show: spells, buttons: [cast]}
      Skills:
        - {section: Abilities, columns: 6, show: abilities, style: tiles, title: "{row.short}", value: bonus, lines: "{row.score}"}
        - section: Skills
          show: skills
          value: bonus
          lines: ["{row.ability}", {when: row.trained, text: Trained}]
          controls: []
      Camp:
        - {section: Rest, show: [hit_points, hit_dice, short_rest, long_rest, level_up]}
        - {section: Gear, badge: "{load} of {capacity} lb", show: [gold, gear, {add: gear}]}
    card:
      - hit_points
      - {section: Attack with, show: gear, where: row.damage and row.count, style: buttons}
      - {section: More, folded: true, show: [armor, quickness, training, {show: slots, where: high(row.left)}, test]}
    paper:
      - {section: Hero, show: [class, level, hit_points, hit_dice, armor, quickness, training, gold]}
      - {show: abilities, value: score, controls: [bonus]}
      - {show: skills, lines: "{row.ability}", controls: [trained, bonus]}
      - {show: gear, lines: ["{row.weight} lb", {when: row.damage, text: "{row.damage + row.might}"}], room: 10}
      - slots
      - spells
      - notes

  monster:
    made_from: monster
    side: foes
    fields:
      armor: {default: 10}
      toughness: {label: Most hit points, low: 1, default: 5}
      quickness: {type: modifier, label: Initiative}
      to_hit: modifier
      damage: {type: dice, default: 1d6}
    tracks:
      hit_points: {high: toughness, style: bar, lines: {when: at_table, text: "Armor {armor}"}}
    rolls:
      strike:
        label: Attack
        title: Attack {signed(to_hit)}
        target: true
        inputs:
          bonus: to_hit
          armor: {when: target, value: target.armor}
        let: {blow: damage}
        buttons: *after_a_hit
    actions: {deal: *deal, wound: *wound}
    effects: *effects
    out: hit_points = 0
    initiative: d20 + quickness
    layout:
      Fight:
        - {section: Condition, show: [hit_points, armor, quickness, to_hit, damage], columns: 4}
    card:
      - hit_points
      - {roll: strike, label: "Attack {signed(to_hit)} for {damage}"}

scene:
  turns: initiative
  rule: The hero

tables:
  hero:
    title: Random hero
    text: "{name}, a {class}"
    parts:
      Name: "{first-name} {family-name}"
      Class: "{class}"
      Gold: 3d6
