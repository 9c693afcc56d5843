kind: trait
group: Advantages
entries:
  - name: Ambidextrous
    aliases: [ambidexterity, either hand, no off hand penalty, left handed, both hands]
    text: Your off hand is as good as the other, so it costs you no sides when you fight with [[#Two weapons|two weapons]].
  - name: Omnidexterous
    aliases: [omnidexterity, use all limbs, multidexterity]
    text: You can use every limb at once with no off-hand penalty. The other penalty of [[More Limbs]] still applies.
  - name: Independent Foci
    aliases: [split attention, multitasking, track several targets]
    text: >-
      You can watch several targets at once. It lifts the added penalty of [[Shooting at Two Targets]], and with
      [[More Limbs]] you need a level of it for each target.
  - name: Keen Vision
    aliases: [sharp eyes, eagle eye, good eyesight, see far]
    text: You roll more [[Awareness]] dice when sight is what matters. The GM sets how many.
    effects:
      - to: holder
        text: Extra Awareness dice, when sight is what matters.
        when: row.extra_dice
        rolls: {roll: [pool, task], input: dice, when: attribute = 'awareness', add: row.extra_dice, toggle: When you go by sight}
      - to: holder
        text: The GM sets its dice.
        when: not entered(row.extra_dice)
        buttons: {label: Set its dice, edit: [row.extra_dice], say: "{row} adds {counted(row.extra_dice, 'die', 'dice')}."}
  - name: Creative Spark
    bonus: +5
    aliases: [inventor, creativity, inventive]
    text: Add the bonus when you invent or create with an Artistic, Mechanical or Craftsman skill.
    effects:
      to: holder
      text: Extra sides, when you invent or create.
      rolls:
        - &spark
          roll: pool
          input: sides
          when: count(group for group in skill.groups if group in ['Artistic', 'Mechanical', 'Craftsman'])
          add: entry.bonus
          toggle: When you invent or create
        - {<<: *spark, roll: task, input: bonus}

  - name: Cannot Heal Naturally
    group: Zombie traits
    aliases: [no natural healing, no recovery, wounds stay]
    text: Time and rest close none of its wounds.
    effects: {to: holder, tags: [no natural healing], text: Rest restores no HP.}
  - name: Cannot Heal Psionically
    group: Zombie traits
    aliases: [no psychic healing, immune to psi healing, psionic healing]
    text: Psionic healing does nothing for it.
    effects: {to: holder, tags: [no psionic healing], text: Psionics restore no HP.}
  - name: Cannot Be Mended
    group: Zombie traits
    aliases: [no mending, unmendable, cannot be fixed]
    text: Mending fails on it, though necromancy can still repair a zombie.
    effects: {to: holder, tags: [no mending], text: Mending restores no HP.}
  - name: Doesn't Bleed
    group: Zombie traits
    aliases: [bloodless, no bleeding, blood loss]
    text: Its wounds lose no blood.
    effects: {to: holder, tags: [bloodless], text: Blood loss deals no damage.}
  - name: Undead Being
    group: Zombie traits
    aliases: [undead, living dead, reanimated]
    text: It is dead and still moving. Necromancy can repair it.
    effects: {to: holder, tags: [undead], text: Necromancy restores HP.}
  - name: Tough Skin
    group: Zombie traits
    aliases: [natural armor, thick hide, leathery]
    text: Its hide is hard to get through. The GM sets any DR, which adds to that of its armor.
    effects:
      - {to: holder, text: Extra DR., change: {dr: row.extra_dr}}
      - to: holder
        text: The GM sets its DR.
        when: not entered(row.extra_dr)
        buttons: {label: Set its DR, edit: [row.extra_dr], say: "{row} gives DR {row.extra_dr}."}
  - name: No Pain Sense
    group: Zombie traits
    aliases: [feels no pain, immune to pain, numb]
    text: It can be harmed, but nothing hurts.
    effects: {to: holder, tags: [painless], text: Pain alone deals no damage.}
