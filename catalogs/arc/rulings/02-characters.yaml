kind: ruling
group: Characters
entries:
  - name: The ordinary person
    aliases: [starting pool, average human, default stats]
    basis: firm
    text: >-
      The starting pool is never stated outright, but the original's prices and examples point to [[=default_attribute]] dice of
      [[=default_sides]] sides. The original's early musings on prices give way to its cost tables.
  - name: Limits on attributes
    aliases: [lowest attribute, highest attribute]
    basis: likely
    about: [cost:Developed +3, cost:Debilitated −3]
    text: >-
      Training stops at the last row of its table, and no attribute falls below 0. So only a character with a racial bonus
      can take the deepest debility.
  - name: The elf's bill
    aliases: [elf cost]
    basis: firm
    about: [cost:Developed +3]
    text: >-
      The original's elf pays 20 CP for training that its table prices at 24. The table wins, so the elf costs 70 and not 66.
  - name: The large racial refund
    aliases: [all-attribute refund]
    basis: likely
    about: [cost:Racial All −2]
    text: >-
      Every other all-attribute price is six times the single one, which would make this refund 120 CP. The printed 160 stands.
  - name: Rounding HP and EP
    aliases: [fractional hit points]
    basis: likely
    about: [creature:zombie]
    text: The formulas don't say how to round. The zombie's 48.75 is printed as 49, so this book rounds halves up.
  - name: Prices are totals
    aliases: [cumulative costs, more than 60 sides]
    basis: likely
    about: [cost:Discipline 1, cost:Each Side up to d60]
    text: >-
      Discipline prices are read as totals, like those of attributes. The list of side prices trails off, so here every
      further [[=sides_per_price_band]] sides cost [[=price_band_rise]] CP more apiece.
  - name: Free proficiencies and drawbacks
    aliases: [drawback limit, free skills]
    basis: likely
    text: >-
      The original wonders whether to give free proficiencies, and later gives [[=free_proficiency_cp]] CP of them. This
      book uses that, and reads each allotment's drawback figure as a limit. The free CP pay for any skill as far as
      [[skill-rank:Proficient]], and no further.
  - name: Three separate budgets
    basis: house
    text: >-
      The original splits an allotment among stats, talents and skills, and lets drawbacks pay for any of them. Here CP
      earned in play can too, but none of the three lends to another. Discipline comes out of skills.
  - name: Unpriced advantages
    aliases: [advantage cost, drawback value]
    basis: gap
    about: [trait:Ambidextrous, trait:Omnidexterous, trait:Independent Foci, trait:Keen Vision, trait:Creative Spark]
    text: No advantage or drawback has a price in the original. Your GM sets them.
  - name: Traits without a number
    aliases: [Keen Vision dice, Tough Skin DR]
    basis: gap
    about: [trait:Keen Vision, trait:Tough Skin]
    text: >-
      The original gives Keen Vision no number of dice and Tough Skin no DR, so your GM names both. As a house rule, that
      DR adds to any armor's, and is Rigid if you wear none.
  - name: What a zombie's traits do
    aliases: [zombie immunities, healing a zombie]
    basis: likely
    about:
      - trait:Cannot Heal Naturally
      - trait:Cannot Heal Psionically
      - trait:Cannot Be Mended
      - trait:Doesn't Bleed
      - trait:Undead Being
      - trait:No Pain Sense
    text: >-
      The original only names these traits, and has no rules for bleeding, pain or healing. Here each stops what its name
      says and no more, so temporary damage still fades. Your GM says when harm is blood loss or pain.
  - name: Speed and EP
    aliases: [speed formula, what spends EP]
    basis: gap
    text: The original gives no formula for Speed, and nothing in it spends EP.
  - name: Renown is not Reputation
    aliases: [two kinds of fame]
    basis: likely
    about: [job-class:Pirate]
    text: The original uses both and gives neither a rule. Track them as two numbers.
  - name: The price of piracy
    aliases: [pirate class cost]
    basis: gap
    about: [job-class:Pirate]
    text: >-
      The pirate's costs are left as question marks, and the formulas for them need prices that are missing. Your GM sets
      what the class costs, and a sheet counts that among talents.
  - name: What a pirate's points raise
    aliases: [specialty bonus, pirate skill bonuses]
    basis: likely
    about: [job-class:Pirate, job-class:Boarding]
    text: >-
      The original gives a point to a whole specialty, and its sample boarder shares hers among weapons. Here a point raises
      every skill that the specialty covers, or one weapon for Boarding. Such a skill starts from Proficient, as her dagger
      does, and sides that you buy add to it. Swimming, Cutlass and Pistol are read as Specific skills.
  - name: No price list
    aliases: [gear prices, starting money]
    basis: gap
    text: The original prices no goods and gives characters no money. Your GM says what you own and what things cost.
