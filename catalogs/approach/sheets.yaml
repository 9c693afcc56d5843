sheets:
  # The original's table of grades is lost, so the group enters its numbers once. Each character has a copy.
  grades:
    title: Grade table
    summary: Skill points entered for {count(entered(each.points) for each in figures)} of {count(figures)} grades
    start: []
    shared: figures
    lists:
      figures: &figures
        label: Grades
        kind: grade
        all: true
        fields:
          points: {label: Skill points, low: 0, high: 999, optional: true}
          bonus: {type: modifier, low: -999, high: 999, optional: true}
          subjects: {low: 0, high: 999, optional: true}
        controls: [points, bonus, subjects]
    layout:
      Edit:
        - shared
        - note: &agree >-
            The original’s table is lost, so agree on these as a group. New characters in this browser start with
            them.
        - each: grade in figures
          section: "{grade}"
          show: [{show: [figures], where: row = grade, style: fields, controls: [points, bonus, subjects]}]
    paper: [figures]

  character:
    summary: "{if archetype or background then joined([archetype, background], ' · ') else 'Just begun'}"
    start: [{do: create}]
    shared: figures

    fields:
      archetype: {type: entry, kind: archetype}
      background:
        type: entry
        kind: background
        then:
          - reset: [proficiencies.grade]
          - each: grade in background.grades
            when: ungraded
            set: {first(ungraded).grade: grade}
      resolve: &reserve {low: 0, high: 999, optional: true, help: As your group defines it.}
      stamina: *reserve
      gear: passage

    tracks:
      stress: {stored: stress}
      fatigue: {stored: fatigue}

    lists:
      figures: *figures
      proficiencies:
        kind: proficiency
        all: true
        fields:
          grade:
            type: entry
            kind: grade
            # Taking a grade that the background gave to another proficiency swaps the two.
            then:
              each: other in proficiencies
              when: other != row and other.grade = row.grade and row.grade in surplus and was in missing
              set: {other.grade: was}
              say: "{row} and {other} swap grades."
        values:
          worth: find(figures, row.grade)
          save: if entered(row.worth.bonus) then signed(row.worth.bonus) else ''
          own_skills: "[skill for skill in skills if skill.proficiency = row]"
          cap: {formula: floor(row.worth.points * starting_skill_share), override: false}
          spent: {formula: sum(row.own_skills.points), override: false}
          left: {formula: "min(row.worth.points, count(row.own_skills) * row.cap) - row.spent", override: false}
      skills:
        kind: skill
        all: true
        keep: [proficiency]
        fields:
          points: {low: 0, high: 999, then: {say: "{row} has {counted(row.points, 'point')}."}}
        values:
          under: find(proficiencies, row.proficiency)
          modifier:
            type: modifier
            formula: row.points + count(each.skill = row for each in specialties) * specialty_bonus
      specialties: {kind: specialty, keep: [skill], lines: "{find(skills, row.skill)}", room: 3}
      subjects: {kind: subject, label: Academic subjects, room: 4}
      approaches: {kind: approach, label: Preferred approaches, room: 2}

    values:
      ungraded: "[each for each in proficiencies if not each.grade]"
      assigned: proficiencies.grade
      surplus: "[each for each in assigned if count(assigned, each) > count(background.grades, each)]"
      missing: "[each for each in background.grades if count(assigned, each) < count(background.grades, each)]"
      held: "[each for each in figures if each in assigned]"
      unentered: "[each for each in held if not entered(each.points)]"
      unspent: "[each for each in proficiencies if each.left > 0]"
      studies: find(proficiencies, lookup('proficiency', 'men')).worth
      untrained: starting_specialties - count(specialties)
      unstudied: studies.subjects - count(subjects)
      next_step: >-
        if not archetype then 'Choose an archetype'
        else if ungraded then 'Choose a training background'
        else if unentered then 'Enter the numbers of your grades'
        else next_training
      next_training: >-
        if unspent then 'Spend ' + counted(first(unspent).left, 'more point') + ' in ' + first(unspent).name
        else if untrained > 0 then 'Train ' + counted(untrained, 'more specialty', 'more specialties')
        else if unstudied > 0 then 'Study ' + counted(unstudied, 'more subject')
        else if broken then 'Fix or overrule ' + counted(broken, 'broken rule')
        else ''

    warnings:
      grades:
        when: background.grades and (surplus or missing)
        text: The {background} background gives the grades {background.grades}.
        rule: Assigning grades
      skill-cap:
        each: skill in skills
        when: entered(skill.under.worth.points) and skill.points > skill.under.cap
        text: "{skill.under}: {skill} may start with at most {skill.under.cap}."
        id: "{skill} may start with at most {skill.under.cap}."
        rule: Spending skill points
      skill-points:
        each: area in proficiencies
        when: entered(area.worth.points) and area.spent > area.worth.points
        text: "{area}: These skills take {area.spent} points, and the grade gives {area.worth.points}."
        id: These skills take {area.spent} points, and the grade gives {area.worth.points}.
        rule: Spending skill points
      specialties:
        when: untrained < 0
        text: >-
          You start with {counted(starting_specialties, 'specialty', 'specialties')},
          and you have {count(specialties)}.
        id: specialties:{count(specialties)}
        rule: Training specialties
      subjects:
        when: entered(studies.subjects) and unstudied < 0
        text: Your grade gives {counted(studies.subjects, 'academic subject')}, and you have {count(subjects)}.
        id: subjects:{count(subjects)}
        rule: Studying academic subjects

    taps:
      skill: {among: skills, clears: [specialty, save]}
      # A specialty that the player wrote in belongs to no skill, so it goes with whichever is tapped.
      specialty: {among: specialties, also: {skill: if specialty.skill then specialty.skill else skill}, clears: [save]}
      save: {among: proficiencies, where: row.save, clears: [skill, specialty]}
      approach:
        among: [approaches, "[each for each in entries('approach') if each not in approaches]"]
        title: "{row}{if row in approaches then ' (preferred)' else ''}"
        spoken: Act {row}
        none: Any other
      push: {label: Push}

    rolls:
      check:
        let: {bonus: skill.modifier + save.worth.bonus}
        title: "{if save then save.name + ' save' else skill.name}"
        detail:
          - "{if skill or save or specialty or approach or push then signed(bonus) else 'Tap a skill or a specialty'}"
          - "{specialty}"
          - "{approach}{if approach in approaches then ' (preferred)' else ''}"
          - {when: push, text: Push}
        inputs:
          skill: bonus
          specialty: specialty
          approach: lower(approach.name)
          preferred: approach in approaches
          push: push
        ask: [advantage, disadvantage]
        choose: [approach, push]
        buttons:
          - {when: push, do: take-stress}
          - {when: push, do: take-fatigue}

    actions:
      create: {label: Make a character, style: primary, open: Edit}
      # The game names no price for a push, so each tap takes one.
      take-stress: {label: Take Stress, style: primary, set: {stress: stress + 1}, say: "Stress is {stress}."}
      take-fatigue: {label: Take Fatigue, style: primary, set: {fatigue: fatigue + 1}, say: "Fatigue is {fatigue}."}
      rest:
        ask:
          calmed: {label: Stress lost, low: 0, high: 999, default: 0}
          eased: {label: Fatigue lost, low: 0, high: 999, default: 0}
        about: The game has no rule for recovery, so your group says what a rest takes off.
        rule: Fights and contests
        set: {stress: stress - calmed, fatigue: fatigue - eased}
        say: Rested. Stress is {stress}, and Fatigue is {fatigue}.
      enter-figures:
        label: Grade numbers
        edit: [figures.points, figures.bonus, figures.subjects]
        folded: held and (if field = 'subjects' then row != studies else row not in held)
        title: What each grade is worth
        about: *agree
        rule: Grades
        say: Saved the numbers of {name}.

    layout:
      Play:
        - {when: next_step, note: "Still to do: {next_step}.", buttons: [{do: create, label: Go on, style: plain}]}
        - shared
        - warnings
        - {section: Strain, show: [stress, fatigue, resolve, stamina, rest]}
        - each: area in proficiencies
          section: "{area}"
          badge: {when: area.grade, text: "Grade {area.grade}"}
          show: &skills-and-save
            - {show: [skills], where: row.under = area, style: tiles, value: "{signed(row.modifier)}"}
            - {show: [specialties], where: row.skill in area.own_skills, style: buttons}
            - {show: [proficiencies], where: row = area, style: buttons, title: "{row} save {row.save}"}
        - {section: Other specialties, show: [specialties], where: row.skill not in skills, style: buttons}
        - {section: How you act, show: [approach, push]}
        - subjects
        - gear
        - notes
      Edit:
        total: "{if next_step then 'Next: ' + next_step else 'Ready to play'}"
        show:
          - {section: Who, show: [name]}
          - {section: Archetype, show: [archetype], style: buttons}
          - section: Background and grades
            show:
              - {show: [background], style: buttons}
              - {show: [proficiencies], style: fields, controls: [grade], title: "{row} grade"}
              - when: unentered
                note: The table of what these grades are worth is lost. Enter your group’s numbers once.
                tone: mixed
                buttons: [{do: enter-figures, label: Enter the numbers, style: primary}]
              - {when: not unentered, do: enter-figures}
              - shared
          - each: area in proficiencies
            section: "{area} skills"
            badge: {when: entered(area.worth.points), text: "{area.spent} of {area.worth.points} points"}
            show: [skills]
            where: row.under = area
            lines: {when: entered(area.worth.points), text: "At most {area.cap}"}
          - {section: Specialties, badge: "{count(specialties)} of {starting_specialties}", show: [specialties]}
          - section: Academic subjects
            badge: {when: entered(studies.subjects), text: "{count(subjects)} of {studies.subjects}"}
            show: [subjects]
          - approaches
          - warnings
          - {section: Details, show: [resolve, stamina, gear, notes]}
    copied: {reset: [stress, fatigue]}
    card:
      - stress
      - fatigue
      - {section: Skills and saves, folded: true, show: [{each: area in proficiencies, show: *skills-and-save}]}
    paper:
      - {show: [proficiencies], controls: [grade, save]}
      - {show: [skills], title: "{row} ({row.under})", value: modifier}
      - {section: Standing, show: [archetype, background, resolve, stamina, stress, fatigue]}
      - specialties
      - subjects
      - approaches
      - gear
      - notes
