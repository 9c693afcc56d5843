kind: job-class
entries:
  - name: Pirate
    group: Class
    strength: 2
    dexterity: 2
    proficient: [Climbing, Ropeskill, "Speed: Swimming"]
    weapons: ["Melee Weapons: Cutlass", "Guns: Pistol"]
    weapon_points: +1
    specialty_points: +1
    skill_levels: 2
    renown_levels: 4
    specialty_levels: [8, 12, 16, 20]
    reputation: -2
    aliases: [buccaneer, swashbuckler, corsair, sailor, privateer]
    text: >-
      You start Proficient at its skills and weapon skills. The Reputation applies among lawmen who recognize you. To
      rise past level [[=pirate_gate_level]] you need Dexterity [[=pirate_gate_dexterity]].

  - name: Stylish Flair
    group: Level skills
    level: 10
    bonus: +5
    aliases: [flashy maneuver, panache, stunt]
    text: Add the bonus to any Flashy maneuver. Such a move usually takes a penalty of the same size.
  - name: Intimidating Nature
    group: Level skills
    level: 15
    aliases: [intimidate, morale check, frighten, threaten, scare, menace]
    text: A foe has to pass a morale check before doing anything but fleeing or acting in self-defense.
  - name: Legendary Name
    group: Level skills
    level: 20
    reputation: +2
    aliases: [famous pirate, legend, infamous]
    text: The Reputation counts with anyone, anywhere, who recognizes you.

  - name: Navigation
    group: Specialties
    covers: [Navigator, Mapreading]
    teaches: Routefinder
    aliases: [navigator, mapreading, charts]
    text: You keep the charts and know where the ship is.
  - name: Cannons
    group: Specialties
    covers: ["Gunner: Cannon", Scrounging]
    teaches: Speedload
    aliases: [cannoneer, gun crew, broadside]
    text: You serve the ship's guns.
  - name: Boarding
    group: Specialties
    covers: [Any melee weapon you choose]
    any_of: Melee Weapons
    teaches: Rushthrough
    aliases: [boarder, board a ship, raider]
    text: You are first over the rail, most often with a cutlass, dagger or club.
  - name: Helm
    group: Specialties
    covers: [Helm (Ship), Observation]
    teaches: Maneuverist
    aliases: [helmsman, steer the ship, ship's wheel]
    text: You have the wheel.
  - name: Carpenter
    group: Specialties
    covers: [Carpentry, Shipbuilding]
    teaches: Patchwork
    aliases: [shipwright, ship's carpenter, shipbuilding]
    text: You keep the hull in one piece.
  - name: Medic
    group: Specialties
    covers: [Medic, Surgery]
    teaches: Stabilize
    aliases: [ship's doctor, surgeon, healer, treat wounds]
    text: You keep the crew in one piece.
  - name: Deckman
    group: Specialties
    covers: [Acrobatics, Ropeskill]
    teaches: Surefooted
    aliases: [deckhand, rigger, rigging]
    text: You work the deck and the lines.

  - name: Routefinder
    group: Specialty Skills
    aliases: [plot a course, safest route, fastest route]
    text: >-
      Besides the usual course, you can chart two others. The safest has half the chance of danger and takes half again
      as long. The fastest takes half the time, with half again the chance of danger.
  - name: Speedload
    group: Specialty Skills
    aliases: [fast reload, quick load, rapid reload]
    text: You reload in half the time.
  - name: Rushthrough
    group: Specialty Skills
    aliases: [charge, knock down, bull rush, overrun]
    text: >-
      When you charge, you strike first unless the situation is unusual. A hit always knocks your target down, and you
      may run on past.
  - name: Maneuverist
    group: Specialty Skills
    bonus: +10
    aliases: [evasive maneuvers, evasive action, outsail]
    text: Add the bonus when you steer to evade.
  - name: Patchwork
    group: Specialty Skills
    aliases: [jury rig, temporary repair, patch the hull]
    text: Your stopgap repairs give back twice the usual DP.
  - name: Stabilize
    group: Specialty Skills
    aliases: [first aid, negative hp, save the dying, stop bleeding, bandage, heal an ally]
    text: Succeed at a Medic roll, and a patient below 0 HP is only half as far below.
  - name: Surefooted
    group: Specialty Skills
    aliases: [sea legs, slippery deck, steady feet]
    text: Where the [[#Dangerous footing|footing]] shifts or slides, your safe speed is doubled.
