kind: hazard
entries:
  - name: Falling
    aliases: [fall damage, drop, cliff, pit, jump off a roof, pit trap]
    text: The longer the drop, the harder you land.
    damage: 1
    per: 10 ft
    physical: true
  - name: Acid, Flames or Lava
    aliases: [on fire, burning, fire damage, ongoing fire, magma, acid damage, fall in lava, walk through fire]
    text: You burn for as long as you are engulfed.
    damage: 2
    per: 1 round
    physical: true
  - name: Lightning
    aliases: [electrocution, electric shock, struck by lightning, high voltage]
    text: A bolt from the sky, or any shock as strong.
    damage: 6
    physical: true
  - name: Anthrax
    aliases: [disease, infection, bioweapon, sickness]
    text: Nothing shows for days after you are exposed. Then the illness takes hold.
    damage: 1
    per: 1 hour
    lasts: 24 hours
    onset_days: 1d6
    ailment: true
  - name: Cyanide
    aliases: [poison, poisoned, poison damage, suicide pill, toxin, poison gas, how does poison work]
    text: It goes to work once you swallow it.
    damage: 1
    per: 1 round
    lasts: 30 rounds
    ailment: true
  - name: Snake Venom
    aliases: [snakebite, viper, snake bite, cobra]
    text: The bite of a viper.
    damage: 1
    per: 1 minute
    lasts: 10 minutes
    ailment: true
  - name: Spider Venom
    aliases: [spider bite, black widow, venomous spider]
    text: The bite of a black widow.
    damage: 1
    per: 1 minute
    lasts: 10 minutes
    ailment: true
  - name: Cold
    aliases: [freezing, hypothermia, cold weather, exposure to cold, winter weather, snowstorm]
    text: Below this temperature, the chill harms you unless you are protected.
    damage: 1
    per: 1 hour
    temperature: 0 F
  - name: Extreme Cold
    aliases: [frostbite, arctic, blizzard, freeze to death]
    text: Below this temperature, anyone unprotected has only minutes.
    damage: 1
    per: 1 minute
    temperature: -30 F
  - name: Heat
    aliases: [heatstroke, hot weather, desert heat, heat exhaustion, too hot, sunstroke]
    text: Above this temperature, the heat harms you unless you are protected.
    damage: 1
    per: 1 hour
    temperature: 120 F
  - name: Extreme Heat
    aliases: [scorching, furnace, volcano, cooked alive]
    text: Above this temperature, anyone unprotected bakes.
    damage: 1
    per: 1 minute
    temperature: 150 F
  - name: Vacuum
    aliases: [outer space, spaced, decompression, airlock, no spacesuit, hull breach, exposed to space]
    text: The void of space, with nothing to protect you.
    damage: 6
    per: 1 round
  - name: Nuclear Blast
    aliases: [nuke, atomic bomb, nuclear explosion, H-bomb]
    text: A 1-megaton bomb goes off [[=1 mi]] from you, for a dose of 6,600 rads.
    damage: 8
    physical: true
  - name: Fallout After 1 Hour
    aliases: [radiation, radiation poisoning, rads, fresh fallout, nuclear fallout, radiation exposure]
    text: The dust of a 1-megaton blast at its worst, 300 rads an hour.
    damage: 2
    per: 1 hour
    starts: 1 hour
    lasts: 1 hour
    followed_by: Fallout After 2 Hours
  - name: Fallout After 2 Hours
    aliases: [radiation sickness, radioactive dust, hot zone]
    text: The dust of a 1-megaton blast, down to 130 rads an hour.
    damage: 1
    per: 1 hour
    starts: 2 hours
    lasts: 4 hours
    followed_by: Fallout After 6 Hours
  - name: Fallout After 6 Hours
    aliases: [irradiated, contamination, fading fallout]
    text: The dust of a 1-megaton blast, down to 39 rads an hour.
    damage: 1
    per: 6 hours
    starts: 6 hours
    lasts: 18 hours
    followed_by: Fallout After 24 Hours
  - name: Fallout After 24 Hours
    aliases: [lingering radiation, wasteland, old fallout]
    text: The dust of a 1-megaton blast, lingering at 7 rads an hour.
    damage: 1
    per: 1 day
    starts: 24 hours
