kind: ruling
entries:
  - name: What the cap covers
    aliases: [does help count toward the cap, bonus over the cap]
    group: Tasks
    basis: likely
    text: >-
      The original caps aptitudes at +[[=aptitude_cap]] without saying whether other bonuses fall under that cap, and
      it never mentions help for attacks. Here the cap is on your own aptitudes alone. Help, gear and difficulty come
      on top, on attacks as on any roll.
  - name: Only a push costs a point
    aliases: [does failing cost a point, cost of failure]
    group: Tasks
    basis: likely
    text: >-
      One line of the original charges a point for any failed roll, while the rest charge only for a push. Here
      failing is free, and a push is paid once, after the re-roll, whatever it shows. As a house rule, you can't push
      if you have no point to pay with.
  - name: Three kinds of tie
    aliases: [who wins a tie, tied roll, equal totals]
    group: Tasks
    basis: firm
    text: >-
      The original settles ties in three separate rules, and this book keeps them apart. A tied [[#Contests|contest]]
      is rolled again. A tied [[#Dodging|dodge]] or [[#Resisting powers|resistance roll]] goes to the defender.
  - name: Rest restores points one at a time
    aliases: [does rest restore everything, recovery rate]
    group: Tasks
    basis: likely
    text: >-
      The original could mean that an hour's rest restores a point to every aptitude. Here it restores
      [[=points_per_rest_hour]] in all, which is the pace that [[power:Death Blight]] and [[power:Healing Hands]]
      assume.

  - name: Physical and mental aptitudes
    aliases: [which aptitudes are physical, mental or physical]
    group: Characters
    basis: house
    text: >-
      Some rules ask whether an aptitude is physical or mental, but the original never sorts them. The nature shown on
      each [[aptitude:|aptitude]] is this book's own judgment, and your GM may see it differently.
  - name: Powers are aptitudes
    aliases: [improve a power, raise a power's rank]
    group: Characters
    basis: likely
    text: >-
      The original lets a Level buy a new power but gives no way to improve one. Here a power is an aptitude like any
      other: a Level raises it by one, and its points can be spent. The power source comes first, so you can't have a
      power before Level 2.
  - name: Level 150
    aliases: [overlapping tiers]
    group: Characters
    basis: likely
    about: [tier:Epic Heroes, tier:Mythic Figures]
    text: >-
      The original puts Level 150 in two tiers. Here it opens the higher one, since the lower tiers also start on round
      numbers.
  - name: Defeating an NPC
    aliases: [kill or spare, does an NPC die]
    group: Characters
    basis: likely
    text: >-
      The original lets the attacker choose an NPC's fate, yet elsewhere the amount of damage decides. Here the rule
      for NPCs wins. The choice comes when a point of damage can't be absorbed, not when the last ready point goes.
  - name: Reading the benchmarks
    aliases: [buy a negative rank, missing privilege rank]
    group: Characters
    basis: likely
    about: [aptitude:Fast, aptitude:Strong, aptitude:Privileged]
    text: >-
      The original's tables speak of Strength and Privilege, taken here to mean Strong and Privileged. Negative ranks
      can't be bought: the GM assigns them to describe someone. Where a privilege table skips your rank, use the
      nearest row below it.
  - name: Rogue aptitudes
    aliases: [is Thievery a prerequisite]
    group: Characters
    basis: likely
    about: [aptitude:Thievery, aptitude:Umbral Etiquette]
    text: >-
      The original's layout hints that Thievery comes before the other rogue aptitudes, and leaves Umbral Etiquette
      with no list. Here both are ordinary rogue aptitudes, and none has a prerequisite.
  - name: Monastic traditions
    aliases: [cut-off description]
    group: Characters
    basis: firm
    about: [aptitude:Monastic Learning]
    text: The original's description breaks off partway through a word. This book completes it as "traditions".

  - name: Distant shots
    aliases: [what is distant shooting range, optional range penalties]
    group: Combat
    basis: likely
    about:
      - range:Distant Range
      - weapon:Sniper Rifle
      - weapon:Cannon
      - weapon:Mortar
      - weapon:Tank Gun
      - weapon:Naval Gun
      - weapon:Artillery
    text: >-
      The original gives some weapons a "distant shooting range" that is on no table. Here it means
      [[range:Distant Range]], generous as that is for a rifle. The range penalties, which the original offers as an
      example, apply unless the GM says otherwise.
  - name: Long Shooting Range in meters
    aliases: [600 meters, wrong range conversion]
    group: Combat
    basis: likely
    about: [range:Long Shooting Range]
    text: >-
      The original pairs 1,000 feet with 600 meters, which is nearly twice as far. This book trusts the feet, as the
      other ranges were converted from feet, though the author may have meant 2,000.
  - name: A dodge never helps the attacker
    aliases: [low dodge roll, bad dodge]
    group: Combat
    basis: house
    text: >-
      This departs from the original, where beating a dodge replaces the need for [[=success]]. That makes a poor dodge
      worse than standing still, so here the attacker has to do both. To play it the original way, tick **Dodge as
      printed** on the attack. A hit below [[=success]] then deals ordinary damage.
  - name: Pushing a dodged attack
    aliases: [push against a dodge, reroll after a dodge]
    group: Combat
    basis: house
    text: >-
      The original lets you push a failed attack, but doesn't say whether a dodged one has failed. Here it has, so you
      may push. The dodge is not rolled again: your new total has to beat the same one.
  - name: Who assigns damage
    aliases: [who picks the lost points, armor first]
    group: Combat
    basis: house
    text: >-
      The original lets the target spend armor and the attacker pick aptitudes, without saying who goes first. Here
      the target commits armor, then the attacker assigns what remains.
  - name: Mending armor
    aliases: [does armor come back, regain armor points]
    group: Combat
    basis: house
    about: [armor:Light Armor, armor:Medium Armor, armor:Heavy Armor, armor:Shield]
    text: >-
      The original doesn't say how spent armor comes back. Here armor is a pool of points that you
      [[#Repairs|repair]] like any object, at [[=points_per_repair_hour]] an hour.
  - name: Leftover damage
    aliases: [overkill, excess damage, massive damage]
    group: Combat
    basis: likely
    text: >-
      The original doesn't cover a hit that is bigger than your remaining points. Here you spend them one by one and
      count what is left: [[=knock_out_damage]] knocks you out, and [[=death_damage]] or more kills you. Otherwise a
      Level 1 character could walk away from an artillery shell.
  - name: Death needs every point spent
    aliases: [only mental aptitudes left]
    group: Combat
    basis: likely
    text: >-
      One line of the original kills a target whose physical aptitudes alone are gone, which would let a single blow
      kill an unhurt Sherlock Holmes. This book follows its other lines: death, like a knock-out, comes only once
      every aptitude is spent.
  - name: Knocked out by a hazard
    aliases: [unconscious with no attacker]
    group: Combat
    basis: house
    text: >-
      The original sets a knock-out by the attacker's Level, but a hazard has no attacker. Here you are out for
      [[=knock_out]] per point of damage dealt. For an NPC, the GM chooses between knock-out and death. If the hazard
      harms the fallen NPC again, they die unless the GM rules that it is over for them.
  - name: Hazards that go on
    aliases: [can poison kill, hazard tick, damage each round adds up]
    group: Combat
    basis: house
    text: >-
      The original doesn't say whether small doses of harm can kill. Here a lasting hazard counts as one long blow: once
      you have no ready points, its damage adds up to a [[#Knock-out|knock-out]] and then [[#Death|death]]. The count
      starts again whenever the hazard finds a point to take. If you rest through it, each hour's harm comes before the
      point that the hour gives back.
  - name: Which points a hazard takes
    aliases: [automatic hazard damage, fullest aptitude first]
    group: Combat
    basis: house
    text: >-
      The original has nobody to pick the points that a hazard takes, so here the GM does. To save asking every round,
      this book's sheets spend any armor that can stop the harm, then whichever aptitudes have the most ready points. The
      GM is free to move them afterward.
  - name: Armor against hazards
    aliases: [does armor stop a fall, does armor stop fire]
    group: Combat
    basis: house
    about: [hazard:Falling, "hazard:Acid, Flames or Lava", hazard:Lightning, hazard:Nuclear Blast]
    text: >-
      The original lets armor take any physical damage that it could reasonably stop, but doesn't say which hazards
      those are. The ones marked "Armor may help" are this book's own judgment, and your GM has the last word.
  - name: Fallout rates
    aliases: [fallout between the rows, radiation dose]
    group: Combat
    basis: likely
    about:
      - hazard:Fallout After 1 Hour
      - hazard:Fallout After 2 Hours
      - hazard:Fallout After 6 Hours
      - hazard:Fallout After 24 Hours
    text: >-
      The original lists fallout at four moments after a blast, with doses in rads that don't track the damage. Here
      each rate holds until the next begins, and the rads are only color.
  - name: No physical points to lose
    aliases: [starving with only mental aptitudes]
    group: Combat
    basis: house
    about: [deprivation:Hunger and Starvation, deprivation:Thirst, deprivation:Suffocation]
    text: >-
      In the original, deprivation kills once no physical aptitudes remain, so a scholar who never had any would die at
      once. Here a character who starts with no physical points loses others instead, and dies when those are gone.
  - name: Hunger before thirst
    aliases: [swapped delays]
    group: Combat
    basis: likely
    about: [deprivation:Hunger and Starvation, deprivation:Thirst]
    text: >-
      In the original, hunger sets in sooner than thirst. The two delays look swapped, but nothing proves it, so this
      book keeps them as printed.

  - name: Spirits are aptitudes
    aliases: [are spirits powers]
    group: Powers
    basis: likely
    text: >-
      The original lists spirits to invoke, such as [[aptitude:Spirits of Fire]], without calling them aptitudes or
      powers. They have no effects of their own, so here they are aptitudes that help with related tasks and powers.
  - name: Powers add ready points
    aliases: [what adds to a power roll]
    group: Powers
    basis: likely
    text: >-
      The original's power roll adds one for each aptitude, then goes on to add the power's whole bonus. Here every
      aptitude adds its ready points, as on any roll, up to +[[=aptitude_cap]] in all. Of Charismatic, Faithful,
      Intelligent, Weird Sciences and Wise, only one counts.
  - name: Two power sources
    aliases: [several power sources, Magic and Psionics together]
    group: Powers
    basis: house
    about: [aptitude:Covenant, aptitude:Magic, aptitude:Mutation, aptitude:Psionics, aptitude:Transcendence]
    text: >-
      The original has a power's source always add, but never pictures a character with two. Here one adds: the one with
      the most ready points, unless the GM names another or allows both.
  - name: Bonuses from powers
    aliases: [does a power's bonus count toward the cap]
    group: Powers
    basis: likely
    about:
      - power:Chimera
      - power:Circle of Keeping
      - power:Laying on Roots
      - power:Planar Blood
      - power:Eldritch Barrier
      - power:Demon Armor
    text: >-
      The original doesn't say whether a power's bonus to a roll falls under the cap on aptitudes. Here it comes on top,
      as help and gear do. A power that raises an aptitude gives ordinary points, which the cap does cover. Armor
      from a power adds to any that you wear, and cannot be repaired.
  - name: What a summons is good at
    aliases: [aptitudes of a summons, stats for a summoned monster]
    group: Powers
    basis: house
    about:
      - power:Conjure Spirit
      - power:Animate the Dead
      - power:Nightmare Summons
      - power:Spirit Army
      - power:Undead Servitor
      - power:Demon Steed
    text: >-
      The original gives a summoned creature a Level and nothing more. Here the GM names its aptitudes, and until then its
      Levels are all in [[aptitude:Combat Expertise]], or in [[aptitude:Fast]] for a steed. Spirit Army has no duration,
      so it stays until the GM says that its march is over. A summons that is knocked out or put to sleep vanishes, as if
      slain, except for a nightmare.
  - name: Powers scale on their own rank
    aliases: [power aptitude, source or power rank]
    group: Powers
    basis: likely
    about:
      - power:Biokinesis
      - power:Precognition
      - power:Telekinesis
      - power:teleport-psionic
      - power:Conjure Spirit
      - power:Divination
      - power:Foresight
      - power:Heal
      - power:Speak with the Dead
      - power:Weather Spell
      - power:Ghost-Mouth
      - power:Nightmare Summons
      - power:Sacrificial Engine
      - power:Soul Prison
      - power:Necromantic Question
      - power:Spirit Army
      - power:Undead Servitor
    text: >-
      The original measures most powers by their own rank, but some, and the length of a compulsion, by "your power
      aptitude", which it defines as a source such as Magic. Here all of them use the power's own ready rank, as the
      original's outcome rules and its sheet for [[character:Morgan le Fay]] do.
  - name: Powers are free unless pushed
    aliases: [unlimited casting, uses per day, do spells cost anything, how often can I cast, spells per day]
    group: Powers
    basis: likely
    about: [power:Heal, power:Biokinesis]
    text: >-
      The original puts no cost or limit on a power that isn't pushed, so a healer can keep going until everyone is
      whole. This book leaves that as it is. GMs should know it before the first fight.
  - name: A resisted push still costs
    aliases: [pay for a resisted power]
    group: Powers
    basis: likely
    text: >-
      The original says that a resisted power costs nothing, and also that a push always costs a point. Here you still
      pay for the push, because it happens before the target resists.
  - name: What adds to a resistance roll
    aliases: [which aptitude resists a power]
    group: Powers
    basis: house
    about: [aptitude:Iron-Willed, power:Counterspell, power:Exorcism, power:Spirit Banishment, power:Truename]
    text: >-
      The original makes resisting a task roll, and names no aptitude for it. Here the GM names them, as for any task. To
      start from, this book's sheets offer Iron-Willed, and against an opposed power the target's power source as well.
  - name: What breaks concentration
    aliases: [knocked out while concentrating, does armor protect concentration]
    group: Powers
    basis: house
    text: >-
      The original asks for a roll when you take damage, and stops there. Here damage that your armor takes counts too,
      and so does a hazard's. If you are knocked out or fall asleep, the power ends with no roll.
  - name: Resisting with no total to beat
    aliases: [unopposed resistance roll]
    group: Powers
    basis: likely
    about: [power:Chain, power:Ghost-Mouth, power:Hellride, power:Second Sight]
    text: >-
      The original sometimes asks for a resistance roll with nobody rolling against you, as for concentration or a
      trigger. Here that is a task needing [[=success]]. To break out of Chain, match the caster's original total.
  - name: Nearby in meters
    aliases: [55 or 60 meters]
    group: Powers
    basis: firm
    about: [range:Long Throwing Range]
    text: >-
      The original converts 180 feet to 55 meters three times and to 60 meters once. The first is right.
  - name: Harder changes the roll
    aliases: [Difficulty score]
    group: Powers
    basis: firm
    text: >-
      The original applies "harder" and "easier" to a Difficulty score that the game doesn't have. Here they adjust
      your roll, like any [[#Difficulty|difficulty]] that the GM sets.
  - name: How many power points
    aliases: [points in a wand, what power points pay for]
    group: Powers
    basis: likely
    text: >-
      The original never says how many points an object or place holds, so that is up to the GM. Here a power point
      pays for a push and does nothing else.
  - name: Two Teleports
    aliases: [which Teleport, duplicate power]
    group: Powers
    basis: firm
    about: [power:teleport, power:teleport-psionic]
    text: >-
      The original has two different powers named Teleport, and this book keeps both. The
      [[power:teleport|usual one]] takes passengers by your Level and has no limit on distance. The
      [[power:teleport-psionic|psionic one]] sets both by its rank.
  - name: Clairvoyance takes concentration
    aliases: [Clairvoyance time limit]
    group: Powers
    basis: likely
    about: [power:Clairvoyance]
    text: >-
      The original describes this power twice, and only the psionic version has concentration and a time limit. This
      book uses that one, and reads the other as a summary.
  - name: Blast damage
    aliases: [how hard Blast hits]
    group: Powers
    basis: likely
    about: [power:Blast]
    text: >-
      The original gives Blast no damage figure. Here it deals its rank, like fire and lightning, or
      [[=benefit_effect]] more on a total of [[=benefit]] or better. An attack's usual damage is not added.
  - name: Chimera's claws and legs
    aliases: [medium weapons, swift legs]
    group: Powers
    basis: likely
    about: [power:Chimera]
    text: >-
      The original speaks of "medium weapons" and "Movement", which appear nowhere else in the game. Here the claws are
      ordinary [[weapon:Claws]], and the bonus from swift legs goes to [[aptitude:Fast]].
  - name: Chimera's venom
    aliases: [how strong is Chimera's poison]
    group: Powers
    basis: house
    about: [power:Chimera]
    text: >-
      The original's venom poisons, with no figure for it. Here it is [[hazard:Snake Venom]], unless the GM names another
      poison.
  - name: Eldritch Sword's damage
    aliases: [how hard Eldritch Sword hits]
    group: Powers
    basis: house
    about: [power:Eldritch Sword]
    text: >-
      The original gives the blade no damage modifier. Here it hits as a [[weapon:Sword]] does, unless the GM names
      another modifier.
  - name: Love-Wound's penalty
    aliases: [how big is Love-Wound's penalty]
    group: Powers
    basis: house
    about: [power:Love-Wound]
    text: >-
      The original speaks of penalties and gives no figure. Here the roll is [[#Harder and easier|harder]], at
      [[=harder]], unless the GM names another penalty.
  - name: What Healing Hands restores
    aliases: [one point or a whole aptitude]
    group: Powers
    basis: likely
    about: [power:Healing Hands]
    text: >-
      The original restores "one aptitude", which could be one point or every point of it. Here it is one point, as for
      [[power:Heal]], unless the GM names more.
  - name: When a curse lifts
    aliases: [does a cursed point come back, rest off a curse]
    group: Powers
    basis: likely
    about: [power:Curse]
    text: >-
      The original has the cursed point spent for so many days, and says no more. Here neither rest nor healing brings it
      back in that time, and it is ready again as soon as the curse ends.
  - name: Death-Sense's extra insight
    aliases: [pushed success]
    group: Powers
    basis: firm
    about: [power:Death-Sense]
    text: >-
      The extra comes only when you fail, push and then succeed. A first roll never brings it, however high. That is
      how the original has it, and this book keeps it.
  - name: Half of rank 1
    aliases: [rounding, round down, half a rank]
    group: Powers
    basis: firm
    about: [power:Demon Steed, power:Demon Armor, power:teleport-psionic]
    text: >-
      Half a rank rounds down, to nothing at rank 1. You need rank 2, or a total of [[=benefit]] or more, to get a
      steed, any armor or a passenger.
  - name: Counting sacrifices
    aliases: [fractions of a sacrifice]
    group: Powers
    basis: likely
    about: [power:Sacrificial Engine]
    text: >-
      The original counts each Level sacrificed as a tenth of a point, and says nothing of fractions. Here only whole
      points count, so round down.
  - name: Garbled powers
    aliases: [misprinted powers]
    group: Powers
    basis: firm
    about: [power:Induce Sleep, power:Death Blight, power:Hellride]
    text: >-
      Three of the original's powers have a word too few or too many. Here Induce Sleep puts its targets to sleep,
      Death Blight makes fear harder to resist, and Hellride calls for a resistance roll.

  - name: Gear does not stack
    aliases: [two items at once, several gear bonuses]
    group: Equipment
    basis: house
    text: >-
      The original doesn't say whether several items add up. Here gear gives a roll +[[=gear_cap]] at most, however
      much of it you bring.
  - name: No gear for Martial Arts
    aliases: [martial arts equipment]
    group: Equipment
    basis: firm
    about: [aptitude:Martial Arts]
    text: The original lists gear for every common aptitude but this one, and this book adds none.
  - name: Hits that deal no damage
    aliases: [punch does nothing, negative damage]
    group: Equipment
    basis: firm
    about:
      - weapon:Punch
      - weapon:Kick
      - weapon:Bottle
      - weapon:Chair
      - weapon:Table Leg
      - weapon:Dagger
      - weapon:Hand Axe
      - weapon:Thrown Rock
    text: >-
      In the original, fists, daggers and other light weapons cancel the damage of an ordinary hit, so they hurt only
      on [[=benefit]] or more. This book keeps that, and damage never goes below zero. As a house option, your table
      can let every hit deal at least [[=least_damage]].
  - name: Two battleaxes
    aliases: [which battleaxe, duplicate weapon]
    group: Equipment
    basis: likely
    about: [weapon:Battleaxe, weapon:Two-Handed Battleaxe]
    text: >-
      The original lists the battleaxe twice, with different damage. The harder-hitting one stands among two-handed
      weapons, so here it is the two-handed axe.
  - name: Rolling an area attack
    aliases: [one roll for a grenade, dodge an explosion]
    group: Equipment
    basis: house
    text: >-
      The original gives some weapons a radius, and no way to roll for it. Here the GM names who is inside, and one attack
      roll counts against them all. Each takes the whole damage, unless their own dodge matches the total.
  - name: Putting out a fire
    aliases: [stop burning, stop drop and roll]
    group: Equipment
    basis: house
    about: [weapon:Flamethrower, weapon:Dragon Breath]
    text: >-
      The original never says how ongoing fire ends. Here it takes an action and a task roll, at a difficulty that the GM
      names. The GM may let enough water or foam do it with no roll.
  - name: What ongoing fire does
    aliases: [engulfed in flames]
    group: Equipment
    basis: likely
    about: [weapon:Flamethrower, weapon:Dragon Breath]
    text: >-
      The original gives two weapons "ongoing fire" and never explains it. Here it is the same as being
      [[Acid, Flames or Lava|engulfed in flames]].
  - name: Tons and uneven steps
    aliases: [how heavy is a ton, short ton]
    group: Equipment
    basis: firm
    about: [aptitude:Strong]
    text: >-
      The original's strength table climbs unevenly in places, and this book keeps its figures as printed. It never
      defines a ton, but its rows only work out if a ton is [[=2000 lb]].
  - name: Metric figures
    aliases: [unit conversion, imperial or metric]
    group: Equipment
    basis: firm
    text: >-
      Some of the original's metric figures are loose, and a few are wrong. This book takes the imperial ones as the
      rule and converts from them. The astronomical ranges are only orders of magnitude.

  - name: Reading the example ships
    aliases: [ship Armor Class, cruiser's Level]
    group: Starships
    basis: likely
    about:
      - ship:Far Future Light Free Trader
      - ship:23rd Century United Worlds Heavy Cruiser
      - ship-aptitude:Hull
      - ship-aptitude:Cargo
    text: >-
      The original's ships have ratings that no rule defines, and no Maneuvering. Here Speed is FTL Drive, Firepower
      means beams, Hull and Cargo are points to spend, and Armor Class is ignored. Level is the sum of all but Armor
      Class, which fits the trader; the cruiser is printed as Level 50 but adds up to 60.
  - name: Ships use the personal combat rules
    aliases: [how ships take damage, Evade bonus]
    group: Starships
    basis: likely
    about: [ship-action:Attack, ship-action:Evade, ship-aptitude:Defense Shields]
    text: >-
      The original gives ships no rules of their own for hitting or for damage, so here they use everyone else's.
      Firepower adds to an attack, and Maneuvering to a dodge.
      Evade's vague bonus "against damage" becomes +[[=evade_bonus]] to the ship's [[#Dodging|dodge]].
      [[ship-aptitude:Defense Shields]] may take damage first, as [[#Armor|armor]] does. Damage spends
      aptitudes, never features.
  - name: Speeds between the rows
    aliases: [unlisted FTL speed]
    group: Starships
    basis: likely
    text: >-
      The original's FTL tables list only some Speeds, but every row is its Speed times the distance of Speed 1. Here
      the missing Speeds follow the same pattern.
  - name: Counting shuttles
    aliases: [how many shuttles, shuttle's Level]
    group: Starships
    basis: likely
    about: [ship-feature:Shuttlecraft]
    text: >-
      The original doesn't explain the number after Shuttlecraft. Here it counts the craft, each of them Level
      [[=shuttle_level]].
  - name: Tractor beam strength
    aliases: [how much can a tractor beam move]
    group: Starships
    basis: firm
    about: [ship-feature:Tractor Beam]
    text: >-
      The original's rule divides the beam's rating where its example multiplies it. This book follows the example:
      each point moves [[=tractor_levels_per_point]] Levels.
