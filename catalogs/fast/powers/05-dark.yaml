kind: power
group: Dark
entries:
  - name: Nightmare Summons
    aliases: [summon a horror, summon nightmare, eldritch horror, unleash a monster]
    text: >-
      Something comes out of myth, a bad dream or a dying world. It carries out one order, then goes looking for terrors
      of its own. Choose either a Level 1 NPC bound for a while or a mightier one bound for a single round. After that
      it stays in this world, and does as it likes.
    effects:
      again: stack
      either:
        - name: Lesser nightmare bound
          lasts: rank rounds
          summon: {type: character, name: Nightmare, set: {level: 1, npc: true}, then: take-form, stays: true}
        - name: Greater nightmare bound
          lasts: 1 round
          summon: {type: character, name: Nightmare, set: {level: rank, npc: true}, then: take-form, stays: true}
  - name: Sacrificial Engine
    aliases: [human sacrifice, blood magic, blood ritual, dark rite, sacrifice]
    text: >-
      You feed a rite with the lives of beasts, prisoners, willing followers or those fallen in war. Every 10 Levels of
      creatures slain give one rank's worth of power effects, rounded down. You may work wonders this way, but it brands
      you a monster.
    effects:
      text: Adds to the effect of one power.
      title: Sacrificial Engine
      button: Apply
      ask: {slain: {low: 10, default: 10, label: Levels slain}}
      uses: 1
      again: stack
      rolls: {roll: power, input: extra_effect, add: floor(slain / 10), toggle: Fed by the sacrifice}
  - name: Soul Prison
    aliases: [trap the soul, magic jar, soul gem, soul trap, phylactery, steal a soul, capture a soul]
    text: >-
      You shut a spirit in a mirror, mask, sword, statue, gem or box of black metal. From inside it may still murmur,
      offer deals or corrupt.
    effects: {to: one, lasts: rank years, tone: bad}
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
    effects:
      text: Calls {counted(rank, 'shade')}.
      until: ended
      again: stack
      summon: {type: character, name: Shade, count: rank, set: {level: 1, npc: true}, then: take-form}
  - name: Undead Servitor
    aliases: [create undead, skeleton servant, zombie minion, undead thrall]
    text: >-
      You raise or enslave one skeleton, mummy, corpse, ghost or soul-husk. It is just Level 1, and will fight, stand
      guard, spy or run messages for you.
    effects:
      lasts: rank days
      again: stack
      summon: {type: character, name: Servitor, set: {level: 1, npc: true}, then: take-form}
  - name: Demon Steed
    aliases: [find steed, phantom steed, summon mount, nightmare horse, hell horse]
    text: >-
      You call up an unearthly mount that can travel over sea and desert, and through sky, dream or dimensions. You must
      feed it, flatter it or keep it in check. It takes rank 2, or a total of [[=benefit]] or more, to summon anything.
    effects:
      text: ["A steed of Level {floor(rank / 2)}.", {when: rank < 2, text: It needs rank 2.}]
      lasts: floor(rank / 2) days
      summon:
        type: character
        name: Steed
        set: {level: floor(rank / 2), npc: true}
        then: {do: take-form, given: {best: "'Fast'"}}
  - name: Demon Armor
    aliases: [armor of Agathys, cursed armor, demonic armor, living armor, evil armor]
    text: >-
      A demon bound into your cloak, mask, shield or armor turns aside mortal harm, and murmurs to you of pride, hunger
      and distrust. The [[armor:|armor]] ends early once damage has used it up. It takes rank 2, or a total of
      [[=benefit]] or more, to gain any.
    effects:
      text: ["Gives {floor(rank / 2)} armor.", {when: rank < 2, text: It needs rank 2.}]
      lasts: floor(rank / 2) hours
      grant: {list: armor, entry: Demon Armor, add: {points: floor(rank / 2)}}
      while: sum(granted.ready)
