kind: power
group: Dark
entries:
  - name: Nightmare Summons
    aliases: [summon a horror, summon nightmare, eldritch horror, unleash a monster]
    text: >-
      Something comes out of myth, a bad dream or a dying world. It carries out one order, then goes looking for terrors
      of its own. Choose either a Level 1 NPC bound for a while or a mightier one bound for a single round. After that
      it stays in this world, and does as it likes.
    scaling:
      - {label: "At Level 1, bound for", amount: 1, unit: round}
      - {label: "Or for one round, Level", amount: 1}
  - name: Sacrificial Engine
    aliases: [human sacrifice, blood magic, blood ritual, dark rite, sacrifice]
    text: >-
      You feed a rite with the lives of beasts, prisoners, willing followers or those fallen in war. Every 10 Levels of
      creatures slain give one rank's worth of power effects, rounded down. You may work wonders this way, but it brands
      you a monster.
  - name: Soul Prison
    aliases: [trap the soul, magic jar, soul gem, soul trap, phylactery, steal a soul, capture a soul]
    text: >-
      You shut a spirit in a mirror, mask, sword, statue, gem or box of black metal. From inside it may still murmur,
      offer deals or corrupt.
    scaling:
      - {label: Lasts, amount: 1, unit: year}
  - name: Necromantic Question
    aliases: [talking skull, question a skull, interrogate the dead, severed head]
    text: >-
      A buried body, a skull or a severed head answers you, about things that its owner knew while alive.
    scaling:
      - {label: Asks, amount: 1, unit: question}
  - name: Spirit Army
    aliases: [army of the dead, ghost army, spirit guardians, summon ghosts]
    text: >-
      The shades of a lost empire, people or battlefield march again at your call, each a Level 1 NPC. When the GM says
      that it is over, they insist on being freed, avenged or remembered.
    scaling:
      - {label: Calls, amount: 1, unit: spirit}
  - name: Undead Servitor
    aliases: [create undead, skeleton servant, zombie minion, undead thrall]
    text: >-
      You raise or enslave one skeleton, mummy, corpse, ghost or soul-husk. It is just Level 1, and will fight, stand
      guard, spy or run messages for you.
    scaling:
      - {label: Serves, amount: 1, unit: day}
  - name: Demon Steed
    aliases: [find steed, phantom steed, summon mount, nightmare horse, hell horse]
    text: >-
      You call up an unearthly mount that can travel over sea and desert, and through sky, dream or dimensions. You must
      feed it, flatter it or keep it in check. It takes rank 2, or a total of [[=benefit]] or more, to summon anything.
    scaling:
      - {label: Steed of Level, amount: 1/2}
      - {label: Serves, amount: 1/2, unit: day}
  - name: Demon Armor
    aliases: [armor of Agathys, cursed armor, demonic armor, living armor, evil armor]
    text: >-
      A demon bound into your cloak, mask, shield or armor turns aside mortal harm, and murmurs to you of pride, hunger
      and distrust. The [[armor:|armor]] ends early once damage has used it up. It takes rank 2, or a total of
      [[=benefit]] or more, to gain any.
    scaling:
      - {label: Armor, amount: 1/2}
      - {label: Lasts, amount: 1/2, unit: hour}
