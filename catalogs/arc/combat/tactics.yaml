kind: tactic
entries:
  - name: Split Attack
    group: Attacks
    aliases: [multiattack, multiple attacks, flurry, several shots, hit two targets, attack several enemies]
    text: >-
      Deal your attack dice out among several attacks, no more of them than your [[Dexterity]]. This is how a
      single-shot gun fires more than once in a turn. The defender splits their dice to meet each one, or tries to
      [[Evade]].
  - name: Feint
    group: Attacks
    aliases: [fake out, trick attack, lower their defense]
    text: >-
      A false attack, which your target defends against with [[Intellect]]. If it gets through, their next defense loses
      a die for every [[=feint_hits_per_die]] hits on your high die.
    effects:
      name: Feinted
      to: one
      tone: bad
      text: The next defense loses dice.
      ask: {lost: {label: Dice lost, low: 1, high: 100, default: 1}}
      change: {feinted: lost}
      rolls: {roll: [defend, miracle-defense], input: feinted, add: lost}
      until: [defended, fight]
  - name: All-Out Attack
    group: Attacks
    attacks: 2
    aliases: [reckless attack, full attack, berserk, second attack, go all in]
    text: >-
      Attack again on each of your turns. In return you can only dodge your target, and against anyone else you have
      nothing but a [[#Miracle Defense]]. To do it with guns, you need a pair.
    effects:
      name: All out
      tags: [all out]
      tone: bad
      text: You can dodge your target, and have only a Miracle Defense against anyone else.
      let: {foes: user.targets}
      until: [turn, fight]

  - name: All-Out Defense
    group: Defenses
    defenses: 2
    dice: +1
    aliases: [total defense, full defense, fight defensively, turtle, only defend, defensive stance]
    text: Defend again within the same turn segment. Each defense gains the dice before you divide or split them.
  - name: Evade
    group: Defenses
    aliases: [dodge a flurry, evasion, dodge split attacks]
    text: Meet a [[Split Attack]] with one dodge against its first strike. If it works they all miss, and if not they all land.

  - name: Double Attack
    group: Two Weapons
    dice: +2
    split_dice: +1
    aliases: [attack with both weapons, twin strike, both blades]
    text: >-
      Strike with both weapons. One attack gains the larger bonus, or each of any number of split attacks gains the
      smaller. Every attack takes
      [[=off_hand]] sides unless you are [[Ambidextrous]].
  - name: Balanced
    group: Two Weapons
    dice: +1
    aliases: [sword and dagger, main gauche, attack and parry]
    text: >-
      Strike with one weapon and guard with the other. Both the attack and the parry gain the dice, but you can't split
      attacks. Only the weapon in your off hand takes [[=off_hand]] sides, and not if you are [[Ambidextrous]].
  - name: Double Defend
    group: Two Weapons
    dice: +2
    split_dice: +1
    aliases: [parry with both weapons, cross parry, double parry]
    text: >-
      Guard with both weapons. One parry gains the larger bonus, or each split parry gains the smaller. Every parry
      takes [[=off_hand]] sides unless you are [[Ambidextrous]].
  - name: More Limbs
    group: Two Weapons
    aliases: [extra arms, four arms, tentacles, octoboss]
    text: >-
      Each weapon past the second adds [[=dice_per_extra_weapon]] die. Each pair past the first gives all your attacks
      [[=sides_per_extra_pair]] sides, whatever your advantages. Unless you are [[Omnidexterous]], every pair also takes
      [[=off_hand]] sides. For each target you need an eye and a level of [[Independent Foci]].

  - name: Shooting at One Target
    group: Double Guns
    attacks: 2
    aliases: [akimbo, dual pistols, two guns]
    text: >-
      Attack once with each gun, splitting either as you please. It counts as an [[All-Out Attack]]. The gun in your off
      hand takes [[=off_hand]] sides unless you are [[Ambidextrous]].
  - name: Shooting at Two Targets
    group: Double Guns
    attacks: 2
    sides: -10
    aliases: [shoot two enemies, split fire, one gun each]
    text: >-
      Works like [[Shooting at One Target]], but your attention is divided. Both attacks lose these sides as well, unless
      you have [[Independent Foci]].
  - name: Double Strafe
    group: Double Guns
    attacks: 2
    aliases: [strafe, spray with two guns, dual smg]
    text: >-
      Lay down [[Suppressive Fire]] with each gun. That is mostly timing and chance already, so your off hand costs you
      nothing more.

  - name: Burst Fire
    group: Burst-Fire Guns
    aliases: [full auto, automatic fire, machine gun, rate of fire, rof]
    text: >-
      Fire a burst no longer than the gun's rate of fire, or hold the trigger until it runs dry. If the defense fails,
      [[#Firing bursts|several shots may land]].
  - name: Suppressive Fire
    group: Burst-Fire Guns
    high_die: -20
    aliases: [covering fire, spray and pray, suppression, area denial, keep their heads down]
    text: Fill an area with bullets, so that crossing it is a bad idea.
  - name: Fire on a Point
    group: Burst-Fire Guns
    high_die: -10
    aliases: [cover a doorway, pin down, hose one spot]
    text: Pour [[Suppressive Fire]] into one spot. You could instead aim at it and [[#Waiting|wait]].
