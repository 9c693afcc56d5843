kind: ruling
entries:
  - name: Rolling at or under
    group: Tests
    basis: likely
    aliases: [exact match, rolling 00, automatic success]
    text: >-
      The original never spells out its basic roll. This book rolls d100 at or under the score, the mirror of the
      advancement roll, with 00 read as 100 and as a double. A bonus of 10% is ten points, and no roll succeeds or fails
      automatically.
  - name: The matrix settles contests
    group: Tests
    basis: firm
    aliases: [highest roll wins, both fail, low critical]
    text: >-
      The original's summary gives a contest to the highest success, but its matrix lets any critical beat a plain
      success and finds a winner when both sides fail. This book follows the matrix.
  - name: Tied contests
    group: Tests
    basis: house
    aliases: [tie, draw, same roll]
    text: The original doesn't cover two equal rolls with the same result. Call it a tie, and roll again if someone must win.
  - name: How far Luck shifts a roll
    group: Tests
    basis: likely
    about: [talent:Luck]
    aliases: [luck uses, luck on d100, luck amount]
    text: >-
      The original lets Luck change a roll "by 1 or 10%". This book reads that as 1 on ordinary dice and 10 on d100, with
      the GM's secret die giving the number of uses for the adventure. Read the shifted roll afresh, so it can gain or
      lose its doubles, and keep it within the die's range.
  - name: Which tests are physical
    group: Tests
    basis: house
    about: [skill:EVA]
    aliases: [zero g penalty, untrained EVA, microgravity tests]
    text: >-
      The original has microgravity hamper physical activity, and lists none. This book counts tests of Melee Attack,
      Ranged Attack, Strength, Agility and Dexterity.

  - name: The order of creation
    group: Characters
    basis: likely
    aliases: [which step first, swap before talent, creation sequence]
    text: >-
      Some talents set a score outright, so the order of the steps matters. This book keeps the printed order, works out
      Wounds last, and lets you swap only percentile scores.
  - name: A stray 45
    group: Characters
    basis: likely
    about: [talent:Very Resilient, talent:Very Strong]
    aliases: [45 or 50, already 40, talent variant]
    text: >-
      Two talents lift a score of 40 to 50, and a lone 45 follows each sentence. This book uses 50, a full step of bonus.
      The 45 may be the author's second thought, and your GM can use it instead.
  - name: Backgrounds differ by table
    group: Characters
    basis: firm
    about: [background:fantasy-artist, background:sci-fi-artist, background:weird-war-artist, background:sci-fi-athlete, background:weird-war-athlete]
    aliases: [artist attribute, athlete attribute, same background]
    text: The Artist and the Athlete raise different attributes on different tables. Each stays as printed.
  - name: Background dice and double rolls
    group: Characters
    basis: likely
    about: [background:fantasy-diverse-background, background:sci-fi-diverse-interests, background:weird-war-diverse-background]
    aliases: [which die for backgrounds, keep both backgrounds, no starting gold]
    text: >-
      The sci-fi and wartime tables name no die and give no money, so their row counts set the die. The original doesn't
      say what you keep when you roll twice: here you take both rows in full.
  - name: Uneven archetypes
    group: Characters
    basis: firm
    about: [archetype:Soldier, archetype:Church Inquisitor]
    aliases: [archetype balance, unarmed inquisitor, fantasy firearms]
    text: >-
      Archetypes are meant to have similar numbers of skills, yet the printed lists run from two to seven, some of them
      whole families of sub-skills. The fantasy Soldier knows firearms and the Inquisitor has no weapon. All stay as printed.
  - name: Other names for attributes
    group: Characters
    basis: firm
    aliases: [renamed attributes, old abbreviations, attribute names]
    text: >-
      The original sometimes writes Ranged Skill or RS, Melee Skill, and Dx. They are [[Ranged Attack]], [[Melee Attack]]
      and [[Dexterity]].

  - name: Sum first for Wounds
    group: Harm
    basis: firm
    about: [attribute:Wounds]
    aliases: [first digit, tens digit, scores of 100]
    text: >-
      The original speaks of first digits, which could mean adding two of them and breaks down at 100. Its example adds
      the whole scores first, so this book does too, then divides by ten and rounds down. Bonuses divide the same way, and
      soaking never takes damage below 0.
  - name: No combat chapter
    group: Harm
    basis: gap
    aliases: [missing rules, damage roll, armor values, critical table, prices, healing rules, falling damage]
    text: >-
      The beta has no damage roll, armor values, initiative procedure, critical table, hit locations, healing, fear tests,
      spells or prices, and doesn't say what happens at 0 Wounds. This book adds none of them. The GM names the damage,
      and the rules take it from there.
  - name: Meeting an attack
    group: Harm
    basis: house
    about: [skill:Dodge]
    aliases: [opposed attack, automatic dodge]
    text: >-
      The original doesn't say when an attack becomes a contest. Unless the GM picks otherwise, this book's scenes oppose
      it with Dodge if the target knows that skill and isn't at 0 Wounds. The attacker has to pass the test as well as win,
      so that dodging never makes you easier to hit.
  - name: Foes have no Fate
    group: Harm
    basis: house
    about: [attribute:Fate Points]
    aliases: [NPC fate points, monster fate points]
    text: >-
      The original has no rules for making foes. In this book one starts with no Fate Points and earns no marks. The GM can
      give a great villain some Fate.
  - name: Weapon figures are unexplained
    group: Harm
    basis: gap
    about: [weapon:shotgun, weapon:combat-knife, weapon:katana, weapon:flamethrower]
    aliases: [what is S, what is AP, range units]
    text: >-
      The original never defines S, AP, Poison or its unit of range, and gives the blades no S and the flamethrower no stat
      line. Probably S is damage, AP is armor ignored, several rates of fire are modes to pick from, the shotgun's two S
      figures are near and far, and blades use your Strength Bonus.
  - name: What a stun does
    group: Harm
    basis: house
    about: [weapon:Hand Phaser, weapon:Phaser Rifle]
    aliases: [stunned condition, lose a turn, phaser on stun]
    text: The original says how long a stun lasts, but not what it does. In this book, the stunned lose their turns.
  - name: What poison does
    group: Harm
    basis: house
    about: [weapon:needle-rifle]
    aliases: [poison damage, poisoned needle, poison test]
    text: >-
      The original gives the needle rifle a poison die, and has Toughness resist poison. In this book, a target who fails
      that test loses the die in Wounds, with no soak. The GM can name another amount.
  - name: Seven quiet shots
    group: Harm
    basis: likely
    about: [weapon:silenced-1911, weapon:thompson, weapon:winchester, weapon:flamethrower]
    aliases: [pistol silencer, suppressed rounds, magazine size]
    text: >-
      The pistol's stat line silences 10 rounds, but its owner's kit silences one magazine, which holds 7. This book uses
      7, as the Thompson's figure also matches its magazine. All the wartime weapons take their capacity from the kits.
  - name: Fate does not return
    group: Harm
    basis: house
    about: [attribute:Fate Points]
    aliases: [regain fate points, refresh fate, recover fate]
    text: The original gives no way to regain a Fate Point. In this book, a spent one is gone for good.

  - name: Which attribute a skill tests
    group: Skills
    basis: likely
    about: [attribute:Agility, attribute:Cunning, attribute:Intelligence, skill:Riding, skill:Athletics, skill:Throwing, skill:Demolitions/Explosives, skill:Stealth, skill:Navigation, skill:Orientation, skill:Survival, skill:Wilderness Lore, skill:Streetwise, skill:Entertainment/Performance, skill:Animal Care/Training, skill:Heavy Weapons]
    aliases: [which stat to roll, conflicting attributes, two attributes]
    text: >-
      The original's attribute descriptions disagree with its skill list: they put riding and stealth under Agility;
      navigation, orientation, tracking, survival, street smarts and art under Cunning; and demolitions, animal care and
      appraisal under Intelligence. This book follows the skill list. Where that lists a skill twice, use either attribute.
  - name: Skills under other names
    group: Skills
    basis: likely
    about: [skill:Coercion, skill:Hermetism, skill:Theistic Magic, skill:EVA, skill:melee-weapon-classes, skill:ranged-weapon-classes]
    aliases: [renamed skills, Guild 1, unlisted skills]
    text: >-
      Archetypes grant skills that the list calls something else. Here Influence is Coercion, Theism is Theistic Magic,
      Hermetic Magic is Hermetism (Guild 1 being its first level), Specialty Weapon and Unarmed are Weapon Class
      Proficiencies, and EVA stands apart from Athletics. The Warrior's Specialty Weapon names no class, so pick a melee one.
      The Wizard's Magic Sense is the Will Power skill, and a runabout is flown with Pilot (Int).
  - name: Trades from backgrounds
    group: Skills
    basis: likely
    about: [skill:Crafting]
    aliases: [background skills, trade skills, skill with no attribute]
    text: >-
      Backgrounds teach many things that the skill list lacks or calls something else. Here each becomes the listed skill
      that covers it, so making things is Crafting, Animal Handling is [[Animal Care/Training]] and Consume Alcohol is
      [[Alcohol/Drug Tolerance]]. The rest are listed under Trades, and the GM picks the attribute where none is shown.
  - name: What a skill adds
    group: Skills
    basis: likely
    about: [skill:Quick Draw]
    aliases: [skill bonus, untrained penalty, stacking quick draw]
    text: >-
      Most skills have no figure, and there is no general penalty for lacking one. Here a skill permits the roll and adds
      only a printed bonus. The author wonders whether Quick Draw may be taken three times; this book allows it.
  - name: Unfinished skills
    group: Skills
    basis: gap
    about: [skill:Strike Mighty Blow, skill:Strike to Stun, skill:Marksmanship, skill:Parry, skill:Hold Breath, skill:Culture/Etiquette]
    aliases: [missing amounts, aiming limit, mighty blow damage]
    text: >-
      The original gives no amount for Strike Mighty Blow, Parry or Hold Breath, no limit to aiming and no text for
      Culture/Etiquette, and it leaves Strike to Stun as a question. The GM decides.

  - name: The Guildsman's Magic Points
    group: Magic
    basis: likely
    about: [archetype:Wizard Guildsman]
    aliases: [guildsman mana, starting magic points, guild wizard MP]
    text: The original gives the Guildsman the Wizard's casting skills but no Magic Points. Here both start with the same dice.
  - name: Nothing spends Magic Points
    group: Magic
    basis: gap
    about: [archetype:Church Inquisitor]
    aliases: [spell cost, no spell list, inquisitor magic points]
    text: >-
      The beta has no spells and no rule for spending Magic Points, and doesn't say whether the Inquisitor has any. These
      are left to the GM.

  - name: Two ways to advance
    group: Advancement
    basis: house
    aliases: [one gain a session, advancement variant, slower advancement]
    text: >-
      One sentence of the original offers both rolling for every marked attribute and stopping at the first gain. This book
      rolls for each, and keeps the other as an option.
  - name: Where the maximum starts
    group: Advancement
    basis: likely
    aliases: [starting score, does the free raise count, cap base]
    text: >-
      The original measures the maximum from your "starting score". This book takes the score you rolled, after any swap,
      plus what your talent added. Background points use up some of the room, as printed, and so does the free raise,
      which nothing exempts.
  - name: Hardy beyond the limit
    group: Advancement
    basis: likely
    about: [talent:Hardy, attribute:Wounds]
    aliases: [more than 10 wounds, wounds over the cap, hardy maximum]
    text: >-
      A Hardy character can start above the limit on Wounds. Since talents don't count toward maximums, this book limits
      the Wounds from scores and survival, then adds Hardy's. Work them out afresh when Strength or Toughness rises.
