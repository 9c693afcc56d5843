# The functions, blocks and actions that are named here but not declared are in rules/play/.
sheets:
  character:
    summary: &summary Level {level}{if npc then ' NPC' else ''} · {standing}
    fields:
      level: &level {low: 1, high: 9999, default: 1}
      story: passage
      npc: {type: boolean, label: Non-player character, help: Whoever fells an NPC chooses between knock-out and death.}
      power_points: {low: 0, high: 9999, help: From an object or a place. They pay for pushing a power.}
      state: &state {type: choice, options: [up, out, dead], stored: condition.state}
      seconds_out: &seconds_out {low: 0, high: 1000000000000, stored: condition.seconds}
      seconds_rested: {low: 0, high: 3600, help: Toward the next point when rest is slow.}
    values:
      # A power is an aptitude too, so damage can spend it. Guards may take the damage first.
      pools: aptitudes + powers
      guards: armor
      assigned: sum(max(unaffected(each.rank), 0) for each in pools)
      # Effects change these three.
      hide: 0
      recovery: 1
      speed: 1
      can_act: state = 'up' and not effects('asleep') and not effects('contained')
      is_burning: count(effects('fire')) > 0
      is_exposed: count(effects('hazard')) > 0
      dodge_bonus: min(find(aptitudes, 'Dexterous').ready, aptitude_cap)
      repairable: "[each for each in armor if not each.lent]"
      suits: "[each for each in repairable if not each.stacks]"
      rest_due: sum(pools.full) - sum(pools.ready)
      repair_due: &repair_due sum(repairable.full) - sum(repairable.ready)
      can_repair: can_act
      condition: >-
        if state = 'out' then 'Knocked out for ' + spoken(seconds_out) else if state = 'dead' then 'Dead' else ''
      # A power adds whatever is tapped, but only one tradition. If no source is tapped, it adds the best.
      sources: "[each for each in aptitudes if each.source and not count(used.source)]"
      traditions: "[each for each in used if each.tradition and not each.source]"
      power_aids: >-
        [each for each in aptitudes if each = most(sources, 'ready') or each = most(traditions, 'ready')]
        + [each for each in used if each.source or not each.tradition]
      resisters: "[each for each in aptitudes if each.resists]"
      opposers: "[each for each in aptitudes if each.resists or each.source]"
      standing: &standing if condition then condition else joined([sum(pools.ready), sum(pools.full)], ' of ') + ' ready'
    lists:
      aptitudes:
        kind: aptitude
        add_label: Add an aptitude
        keep: [nature, source]
        again: rank
        fields:
          rank: &rank
            type: modifier
            low: -99
            high: 9999
            default: 1
            help: Below zero, a rank only describes you.
            then:
              # No more points stay spent than the new rank has.
              - {set: {row.ready: row.ready}, say: "{row} is now {signed(row.rank)}.", when: row.rank}
              - {remove: row, say: "Removed {row}.", when: not row.rank}
          fights:
            type: boolean
            label: Adds to attacks
            help: Ticked for you at the GM’s table, and in its estimates.
          nature: {type: choice, options: [physical, mental, social, spiritual, power]}
          note: text
        values: &full {full: {formula: "max(row.rank, 0)", override: false}}
        tracks: &ready {ready: {high: row.full, stored: spent, verbs: [Spend, Restore], told: [Spent, Restored]}}
        title: "{row}{if row.full then '' else ' ' + signed(row.rank)}"
        lines: ["{benchmarks(row, min(row.rank, row.ready))}", "{row.note}"]
        link: false
        controls: [ready]
      powers:
        <<: &ranked {again: rank, fields: {rank: *rank, note: text}, values: *full, tracks: *ready, controls: [ready]}
        kind: power
        add_label: Add a power
        lines:
          - "{scaled(row, row.ready, level)}"
          - {when: "not row.own and not scaled(row, 1)", text: Its entry says what it does.}
          - "{row.note}"
        buttons: []
      weapons:
        kind: weapon
        add_label: Add a weapon
        keep: damage
        fields: {note: text}
        lines: ["Damage {signed(row.damage)}", "{row.note}"]
        buttons: []
      armor:
        kind: armor
        add_label: Add armor
        keep: [points, stacks]
        fields: {points: {low: 0, high: 9999, default: 1, label: Armor points}, note: text}
        values: {full: {formula: row.points, override: false}}
        tracks: *ready
        lines: "{row.note}"
        controls: [ready]
        link: false
      gear:
        kind: gear
        add_label: Add gear
        fields: {note: text}
        lines: [{when: row.aptitude, text: "Suits {row.aptitude}"}, "{row.note}"]
      languages: {kind: language, add_label: Add a language, fields: {note: text}, lines: "{row.note}"}

    taps:
      used: &used {among: aptitudes, many: true, where: row.ready, title: &ranking "{row} {signed(row.ready)}"}
      # The GM's table ticks these for an attack, but not for a power.
      fighting: {<<: *used, default: "[each for each in aptitudes if each.fights and at_table]"}
      weapon: {among: weapons, label: With, default: first(weapons), optional: true, none: A plain attack}
      power: {among: powers, label: With, default: first(powers)}
      kit: {among: gear, many: true, secondary: true}
      steeling: {<<: *used, default: "[each for each in resisters if at_table]"}
      resisted: {label: The target resists, default: "target and aim_of(power) = 'foe'"}
      resisting:
        <<: *used
        among: target.pools
        title: Resists with {row} {signed(row.ready)}
        where: row.ready and resisted
        default: if power.opposed then target.opposers else target.resisters
    rolls:
      task: &task
        enabled: can_act
        let: {adding: used}
        detail:
          - &added "{joined([each.name + ' ' + signed(each.ready) for each in adding], ', ')}"
          - {when: not adding and sum(aptitudes.ready), text: Tap the aptitudes that apply}
          - &busy {when: effects('concentration'), text: You are concentrating and can do nothing else}
          - &evades {when: target.is_evading, text: "{target} is evading"}
        inputs: {aptitude: sum(adding.ready), gear: count(kit)}
        ask: [difficulty, help]
        choose: [used, kit]
        costs:
          push:
            let: {payers: "[each for each in pools if each.ready >= push_cost]"}
            when: max(pools.ready) >= push_cost
            do: pay-for-push
            given: {adding: adding, payers: payers}
      attack:
        <<: *task
        title: "{if weapon then weapon.name + ' attack' else 'Attack'}"
        target: true
        targets: if weapon.area then count(everyone) else 1
        let: {adding: fighting, dealt: amount, incendiary: "if weapon.ongoing_fire then weapon.id else ''"}
        inputs:
          aptitude: sum(adding.ready)
          gear: count(kit)
          weapon: weapon
          extra_damage: {when: weapon.own, value: weapon.damage}
          dodge: {when: count(targets) = 1 and target.is_evading, value: target.maneuvering + evade_bonus}
        ask:
          - difficulty
          - help
          - range
          - {name: dodge, when: count(targets) < 2}
          - minimum_damage
          - {name: printed_dodge, when: count(targets) < 2}
        lasts: [minimum_damage, printed_dodge]
        choose: [weapon, fighting, kit]
        buttons: &hits
          - each: victim in targets
            when: dealt and not (count(targets) > 1 and victim.is_evading)
            label: Apply {dealt} damage{if count(targets) > 1 then ' to ' + victim.name else ''}
            on: victim
            do: take-hit
            given: {damage: dealt, guarded: true, level: level, incendiary: incendiary}
          - each: victim in targets
            when: dealt and not (count(targets) > 1 and victim.is_evading) and (sum(victim.guards.ready) or victim.hide)
            label: >-
              Apply past {if victim.type = 'ship' then 'shields' else 'armor'}{if count(targets) > 1 then ' to ' + victim.name else ''}
            style: plain
            on: victim
            do: take-hit
            given: {damage: dealt, guarded: false, level: level, incendiary: incendiary}
          # A lone target's dodge is part of the attack. Several each set their own against its one total.
          - each: victim in targets
            when: dealt and count(targets) > 1 and victim.can_act
            label: "{victim} dodges"
            style: plain
            on: victim
            do: dodge-area
            given: {against: total, damage: dealt, level: level, incendiary: incendiary}
      power:
        <<: *task
        title: "{power}"
        when: powers
        target: aim_of(power)
        let:
          adding: "[power] + power_aids"
          related: "[each for each in aptitudes if each in adding or each.nature in ['power', 'physical', 'mental']]"
          payers: "[each for each in related + powers if each.ready >= push_cost]"
        detail:
          - *added
          - *busy
          - {when: count(traditions) > 1, text: "Only one of {traditions} may help a power"}
          - {when: count(used.source) > 1, text: A second source adds only if the GM allows it}
        inputs:
          power: power
          rank: power.ready
          aptitude: sum(power_aids.ready)
          gear: count(kit)
          level: level
          resist: {when: resisted, value: "min(sum(resisting.ready), aptitude_cap)"}
        ask: [difficulty, help, {name: resist, when: not target}]
        choose: [power, used, resisted, resisting, kit]
        costs:
          push:
            when: payers or power_points >= push_cost
            do: pay-for-push
            given: {adding: adding, payers: payers, power_points: power_points}
        buttons: {when: amount, use: power, on: target, given: {rank: amount, against: total}}
      resist: &resist
        <<: *task
        label: Resist
        enabled: state != 'dead'
        let: {adding: steeling}
        detail: *added
        ask: [difficulty, help, against]
        choose: [steeling, kit]
      concentration: {<<: *resist, label: Keep concentrating, ask: [difficulty, help]}

    effects:
      events: [damaged, hit, healed]
      damage: &damage_step {do: harm, given: {damage: amount, level: "max(user.level, 1)"}}
      heal: {do: mend, given: {mendings: amount}}
      time: &wearing_off
        when: state = 'out'
        set: {seconds_out: "max(seconds_out - seconds, 0)"}
        steps: {when: not seconds_out, do: get-up}
      concentration:
        name: Concentration
        text: Half speed, and no other action.
        until: out
        maintain: {roll: concentration, label: Roll to hold, on: damaged}
        change: {speed: {times: 1/2}}

    actions:
      harm: &harm
        label: Take damage
        button: Take it
        ask: &blow
          damage: {low: 1, high: 9999, default: 1}
          guarded: &guarded
            type: boolean
            label: Armor first
            default: true
            help: Not against poison, fear and the like.
            when: sum(guards.ready) or hide
          level: {low: 1, high: 9999, default: 1, label: Attacker’s Level, help: Sets how long a knock-out lasts.}
      take-hit: &take_hit {takes: {damage: integer, guarded: boolean, level: integer, incendiary: text}}
      dodge-area: &dodge_area
        takes: {against: integer, damage: integer, level: integer, incendiary: text}
        steps:
          - ask:
              bonus: {type: modifier, default: dodge_bonus, label: Dodge, help: Their whole bonus.}
              guarded: {type: boolean, label: Armor or shields first, default: true, when: sum(guards.ready)}
            title: "{name} dodges"
            about: It must be their only action. A total of {against} or more avoids the attack.
            button: Roll
          - roll: {dodge: 2d6 + bonus}
          - {when: dodge >= against, say: "Dodged, with {dodge} against {against}."}
          - when: dodge < against
            steps:
              - say: "Failed to dodge, with {dodge} against {against}."
              - {do: take-hit, given: {damage: damage, guarded: guarded or not sum(guards.ready), level: level, incendiary: incendiary}}
      mend: {takes: {mendings: integer}, refuse: {when: state = 'dead', text: "{name} is past healing."}}
      ask-who-struck:
        takes: {spell: text}
        title: Was this the doing of whoever cast {spell}, or of an ally of theirs?
        buttons:
          - {label: "Yes, so {spell} ends", given: {breaks: true}}
          - {label: "No, it holds", given: {breaks: false}}
        steps: {when: breaks, end: effects(spell)}
      take-form:
        takes: {best: {type: entry, kind: aptitude, default: Combat Expertise}}
        steps:
          - {add: {aptitudes: best}}
          - {set: {aptitudes.rank: level}}
      meet-hazard: &meet {takes: {hazard: &hazard {type: entry, kind: hazard}, times: integer}}
      endure-hazard: *meet
      fall-from: &fall {takes: {hazard: *hazard, height: text}}
      go-without: {takes: {lack: {type: entry, kind: deprivation}, times: integer}}
      dispel:
        takes: {tag: text}
        # Without a tag, it is whatever power has only just begun.
        let:
          found: >-
            if tag then effects(tag) else [each for each in effects() if not each.seconds and 'hazard' not in each.tags]
        steps:
          - {when: found, choose: {lifted: found}, title: "Which one ends?", end: lifted}
          - {when: not found, say: "It works, though {name}’s sheet shows nothing for it to end."}
      douse: &douse {end: effects('fire')}
      rest:
        steps:
          - {when: state = 'dead', refuse: "{name} is dead, and rest cannot mend that."}
          - ask: &hours {hours: {low: 1, high: 999, default: 1}}
            about: >-
              Each hour brings back {counted(points_per_rest_hour, 'point')}. You have spent
              {if rest_due then counted(rest_due, 'point') else 'none'}.{if is_exposed then ' A hazard will go on harming you all that time, unless you end it first.' else ''}
      repair:
        label: Repair
        steps:
          - {when: not can_repair, refuse: "{name} cannot work. {condition}."}
          - &mending
            ask: *hours
            about: >-
              Each hour brings back {counted(points_per_repair_hour, 'point')}. You have spent
              {if repair_due then counted(repair_due, 'point') else 'none'}.
      get-up: &get_up {reset: [state, seconds_out], do: tell-condition}
      tell-condition: {say: "{if condition then condition else 'Back on their feet'}."}
      fill-in: &fill_in {label: Fill it in, spoken: "Fill in {name}", open: Edit}
    warnings:
      over_budget: &over_budget
        when: assigned > level
        id: over:{assigned - level}
        text: This is {counted(assigned - level, 'point')} over budget. Each Level buys one, and the Level is {level}.
        rule: Level and aptitudes
      no_source:
        when: powers and not count(each for each in aptitudes if each.source and each.full)
        id: no-source
        text: "{first(powers)} needs a source aptitude: {either([each for each in entries('aptitude') if each.source])}."
        rule: Power sources
      two_suits:
        when: count(suits) > 1
        id: suits:{count(suits)}
        text: "{suits} cannot be worn together."
        rule: Armor

    layout:
      Play:
        - &condition
          show:
            - when: state = 'out'
              note: "{condition}."
              tone: dire
              rule: Knock-out
              buttons: {do: get-up, label: "{if type = 'ship' then 'Restart' else 'Wake up'}"}
            - when: state = 'dead'
              note: "{condition}."
              tone: dire
              rule: Death
              buttons: {do: get-up, label: Bring back}
            - effects
        - warnings
        - each: held in weapons
          roll: attack
          label: "Attack: {held}{if held.damage then ' ' + signed(held.damage) else ''}"
          taps: {weapon: held}
        - {when: not weapons, roll: attack}
        - harm
        - rest
        - section: Aptitudes
          show: [{when: not aptitudes, note: No aptitudes yet. Add some under Edit.}, aptitudes]
        - section: Armor
          show:
            - armor
            - {when: repair_due, do: repair, label: Repair armor, enabled: can_repair}
        - section: Powers
          show: [powers, {when: power_points, note: "Power points: {power_points}"}]
        - gear
        - section: About
          show: [tier, {when: languages, note: "Languages: {languages}"}, story, notes]
        - resist
        - &hazard_button {do: add-effect, label: Hazard, given: {kinds: "['hazard', 'deprivation']"}}
        - {do: add-effect, label: Someone’s power, given: {kinds: "['power']"}}
        - &waiting {when: "state = 'out' or (state = 'up' and effects())", do: pass-time}
        - level-up
      Edit:
        total: &budget
          - "{assigned} of {counted(level, 'Level')} assigned"
          - {when: assigned < level, text: "{level - assigned} left to spend"}
        show:
          - {section: Who, show: [name, level, level-up]}
          - warnings
          - {show: [aptitudes, powers], title: "{row}", controls: [rank], lines: "{row.note}", remove_button: false}
          - weapons
          - {show: armor, controls: [], lines: ["{counted(row.points, 'point')}", "{row.note}"]}
          - gear
          - languages
          - {section: Details, show: [story, notes, power_points, npc]}
    card:
      - &unbuilt {when: not pools, note: Its sheet has no aptitudes yet., tone: mixed, buttons: {do: fill-in}}
      - *condition
      - {roll: attack, spoken: "Attack with {name}", style: primary}
      - {when: powers, roll: power, spoken: "Power of {name}"}
      - &harms
        show:
          - {do: harm, label: Damage, spoken: "Damage {name}"}
          - {<<: *hazard_button, spoken: "Hazard for {name}"}
      - section: [*summary, {when: armor, text: "{sum(armor.ready)} armor"}]
        folded: true
        show:
          - {show: [aptitudes, powers, armor], where: row.full, lines: [], link: false}
          - {when: state != 'dead', do: rest, spoken: "Rest {name}"}
          - {roll: resist, spoken: "Resist with {name}"}
    paper:
      - {show: aptitudes, title: "{row}", lines: [], controls: [rank, ready], room: 14}
      - show: powers
        lines: ["{scaled(row, row.full, level)}", "{row.note}"]
        controls: [rank, ready]
        room: 6
      - section: Standing
        show:
          - level
          - {tile: Condition, value: "{condition}"}
          - power_points
          - {each: line in body(), tile: "{first(line)}", value: "{last(line)}"}
      - {show: weapons, value: damage, lines: [], room: 4}
      - {show: armor, controls: [points, ready], room: 2}
      - {show: [gear, languages], lines: [], room: 4}
      - story
      - notes

    start:
      - {do: begin, label: Build from scratch, style: primary}
      - made_from.character
      - {section: Random NPC, folded: true, show: npc_form}
    made_from:
      character: &example {set: {story: entry.text}, do: allow-as-printed}
      foe: {set: {story: entry.text, npc: true}}
    side: if npc then 'foes' else 'heroes'
    out: not can_act
    copied: &fresh {reset: [state, seconds_out, pools.ready, guards.ready]}

  ship:
    summary: Level {level} · {standing}
    fields:
      level: *level
      story: passage
      state: *state
      seconds_out: *seconds_out
      evading: boolean
      analysis: custom
    values:
      pools: aptitudes
      guards: "[each for each in aptitudes if each = 'Defense Shields']"
      # Of a ship's aptitudes, only its weapons have a range.
      guns: "[each for each in aptitudes if each.range and each.ready]"
      maneuvering: find(aptitudes, 'Maneuvering').ready
      can_act: state = 'up'
      is_burning: count(effects('fire')) > 0
      is_exposed: count(effects('hazard')) > 0
      is_evading: evading and state = 'up'
      dodge_bonus: maneuvering + (if is_evading then evade_bonus else 0)
      assigned: sum(aptitudes.full) + sum(features.full)
      repairable: aptitudes
      repair_due: *repair_due
      # A disabled ship still has its crew.
      can_repair: state != 'dead'
      condition: >-
        if state = 'out' then 'Disabled for ' + spoken(seconds_out) else if state = 'dead' then 'Destroyed' else ''
      standing: *standing
    lists:
      aptitudes:
        <<: *ranked
        kind: ship-aptitude
        add_label: Add an aptitude
        lines:
          - {when: row.ready, text: "{benchmarks(row, row.ready)}"}
          - "{if row.ready then row.range.name else row.at_zero}"
          - "{row.note}"
        link: false
      features:
        <<: *ranked
        kind: ship-feature
        add_label: Add a feature
        lines:
          - {when: row = 'Tractor Beam', text: "Moves up to Level {row.ready * tractor_levels_per_point}"}
          - "{scaled(row, row.ready)}"
          - "{row.range}"
          - "{row.note}"

    taps:
      used: *used
      gun: {among: guns, label: With, default: first(guns), title: *ranking}
      crew: {type: modifier, help: The ready points of whoever is at the controls.}
    rolls:
      task: &ship_task
        <<: *task
        detail:
          - *added
          - {when: crew, text: "Crew {signed(crew)}"}
          - {when: not adding and not crew and sum(aptitudes.ready), text: Tap the aptitudes that apply}
          - *evades
        inputs: {aptitude: crew + sum(adding.ready)}
        choose: [crew, used]
      attack:
        <<: *ship_task
        check: ship-attack
        title: "{if gun then gun.name + ' attack' else 'Attack'}"
        target: true
        let: {adding: "[gun]", analyzed: analysis_applies(), dealt: amount, incendiary: "''"}
        inputs:
          weapon: gun
          firepower: gun.ready
          aptitude: crew
          analyzed: analyzed
          evade: {when: target.is_evading, value: target.maneuvering}
        ask: [difficulty, help, range, evade, printed_dodge]
        lasts: printed_dodge
        choose: [gun, crew]
        then:
          - {set: {evading: false}}
          - {when: analyzed, reset: analysis}
        buttons: *hits
      analyze:
        <<: *ship_task
        check: ship-action
        target: true
        inputs: {action: "'Analyze'", aptitude: crew + sum(adding.ready)}
        then:
          - {set: {evading: false}}
          - {when: outcome != 'failure', do: gain-analysis, say: The analysis is ready.}

    effects: {events: [damaged, hit], damage: *damage_step, time: *wearing_off}

    actions:
      harm: {<<: *harm, ask: {<<: *blow, guarded: {<<: *guarded, label: Shields first, when: sum(guards.ready)}}}
      repair:
        steps:
          - {when: not can_repair, refuse: "{name} is past repair."}
          - *mending
      take-hit: *take_hit
      dodge-area: *dodge_area
      meet-hazard: *meet
      endure-hazard: *meet
      fall-from: *fall
      douse: *douse
      get-up: *get_up
      tell-condition: {say: "{if condition then condition else 'Working again'}."}
      fill-in: *fill_in
      misfire: {refuse: "{name} has no ready Firepower, so it cannot attack."}
      evade: {set: {evading: true}, say: Evading.}
      stop-evading: {set: {evading: false}, say: No longer evading.}
      damage-control:
        let: {damaged: "[each for each in pools if each.ready < each.full and sum(pools.ready) > each.ready]"}
        steps:
          - {when: not damaged, refuse: Damage Control needs a spent point in one aptitude and a ready point in another.}
          - choose: {needing: damaged}
            title: Which system gets a point back?
            lines: "{needing.ready} / {needing.full} ready"
          - choose: {giving: "[each for each in pools if each.ready and each != needing]"}
            title: Which system gives {needing} a point?
            lines: "{giving.ready} / {giving.full} ready"
            set: {giving.ready: giving.ready - 1, needing.ready: needing.ready + 1, evading: false}
            say: >-
              Rerouted power from {giving} ({giving.ready} / {giving.full})
              to {needing} ({needing.ready} / {needing.full}).
      launch:
        let: {bay: "find(features, 'Shuttlecraft')"}
        steps:
          - {when: not bay.ready, refuse: ["{name} has no Shuttlecraft aboard.", Add or restore one under Features.]}
          - {set: {bay.ready: bay.ready - 1, evading: false}}
    warnings:
      over_budget: {<<: *over_budget, rule: Ship ratings}

    layout:
      Play:
        - *condition
        - &helm
          show:
            - when: is_evading
              note: "Evading until its next turn: it dodges each attack, at {signed(evade_bonus)}."
              tone: good
              buttons: {do: stop-evading}
            - analysis_note
            - each: order in entries('ship-action')
              show:
                - when: order = 'Attack'
                  show:
                    - each: loaded in guns
                      roll: attack
                      label: "{order}{if count(guns) > 1 then ': ' + loaded.name else ''}"
                      taps: {gun: loaded}
                    - {when: not guns, do: misfire, label: "{order}"}
                - {when: order = 'Evade', do: evade, label: "{order}", enabled: state = 'up'}
                - {when: order = 'Damage Control', do: damage-control, label: "{order}", enabled: state = 'up'}
                - {when: order = 'Launch', do: launch, label: "{order}", enabled: state = 'up'}
                - {when: order = 'Analyze', roll: analyze, label: "{order}"}
        - harm
        - warnings
        - aptitudes
        - features
        - {section: About, show: [story, notes]}
        - repair
        - *hazard_button
        - *waiting
      Edit:
        total: *budget
        show:
          - {section: Ship, show: [name, level]}
          - warnings
          - {show: [aptitudes, features], controls: [rank], lines: "{row.note}", remove_button: false}
          - {section: Details, show: [story, notes]}
    card:
      - *unbuilt
      - *condition
      - *helm
      - *harms
      - {section: "Level {level} · {standing}", folded: true, show: aptitudes, where: row.full, lines: []}
    paper:
      - {section: Standing, show: [level, {tile: Condition, value: "{condition}"}]}
      - {show: [aptitudes, features], controls: [rank, ready], room: 8}
      - story
      - notes

    start: [{do: begin, label: Build a ship}, made_from]
    made_from: {ship: *example}
    # A ship has no player to tell by, so the first is taken for the heroes' own and the rest for what they meet.
    side: if count(each for each in everyone if each.type = 'ship' and each.side = 'heroes') then 'foes' else 'heroes'
    out: state != 'up'
    start_turn: {set: {evading: false}}
    copied: *fresh
    end_round: {when: analysis and 0 < analysis.round < round, reset: analysis}
    end_fight: {reset: [evading, analysis]}

scene:
  turns: choose
  actions:
    rest:
      label: Rest for all
      button: Rest
      ask: {hours: {low: 1, high: 168, default: 1}}
      about:
        when: count(each for each in everyone if each.is_exposed)
        text: >-
          A hazard will go on harming {[each for each in everyone if each.is_exposed]} all that time, unless you end it
          first.
  show:
    - section: Time and hazards
      show: [{<<: *hazard_button, label: Hazard for everyone}, pass-time, rest]
