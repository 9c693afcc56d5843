kind: skill
group: Ranged Attack
entries:
  - name: Marksmanship
    aliases: [aim, take aim, snipe, accuracy, shoot better, sharpshooter, fire a bow, headshot]
    text: The longer you hold your aim, the surer the shot.
    attributes: [Ranged Attack]
    bonus: +10
    applies: A shot, for each combat round spent aiming
    effects:
      name: Aiming
      tone: good
      text: "{signed(entry.bonus)} to your next shot for each round that you aim."
      when: find(skills, entry)
      again: stack
      uses: 1
      until: fight
      # Tapping the skill counts as one round of aiming, so it adds nothing while the rounds are counted here.
      let: {known: "find(skills, entry)"}
      change: {known.adds: {to: 0}}
      rolls:
        - &aim {input: modifier, add: entry.bonus, when: attribute = ranged}
        - {<<: *aim, input: attacker}
  - name: Strike to Disable (Ranged)
    id: ranged-strike-to-disable
    aliases: [called shot, shoot the leg, trick shot]
    text: The shooter's counterpart of [[melee-strike-to-disable|Strike to Disable]].
    attributes: [Ranged Attack]
  - name: Throwing
    aliases: [hurl, toss, thrown weapon, lob a grenade]
    text: You hit what you throw at. Your [[Strength]] decides how far away it can be.
    attributes: [Ranged Attack, Strength, Agility]
  - name: Quick Draw
    aliases: [fast draw, gunslinger, initiative bonus]
    text: Your weapon is out before theirs.
    attributes: [Ranged Attack]
    bonus: +10
    applies: Initiative, for each time taken
    turn_order: true
    times: 3
  - name: Rapid Reload
    aliases: [reload, swap magazine, speed loader]
    text: Reloading a weapon that takes a magazine is a free action for you.
    attributes: [Ranged Attack]
  - name: Weapon Class Proficiencies (Ranged)
    id: ranged-weapon-classes
    aliases: [specialty weapon, firearms, gun training, bow, phasers, ranged proficiency]
    text: >-
      Training in one class of ranged weapon, which archetypes call Specialty Weapon. Heavy weapons run from the
      ballista and catapult through cannon, mortars and artillery to tank guns and launchers for grenades or rockets.
    attributes: [Ranged Attack]
    subskills:
      - Firearms
      - Bows
      - Slings
      - Submachine Guns
      - Machine Guns
      - Energy Weapons
      - Heavy Weapons
      - Phasers
      - Flamethrower
      - Needlers
