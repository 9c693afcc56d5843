format: 3
title: Cookbook
version: "1"
tagline: Well-known ways to roll dice and keep a character, ready to copy and change.
accent: "#9a4a1f"

chapters: [checks, tables, sheets]

kinds:
  weapon:
    title: Weapons
    text: Each is rolled with an [[#Attack|attack]].
    check: attack weapon={id}
    fields:
      damage: dice
  move:
    title: Moves
    text: Each is rolled as a [[#Challenge|challenge]], and has results of its own.
    check: challenge move={id}
    fields:
      strong: {type: text, label: Strong hit}
      weak: {type: text, label: Weak hit}
      miss: text

  # For the sheet in hero/.
  class:
    title: Classes
    section: Hero
    fields:
      hit_die: integer
      casts: {type: boolean, label: Casts spells}
      skills: {type: link, kind: skill, many: true}
      kit: {type: link, kind: item, many: true}
      spells: {type: link, kind: spell, many: true}
  ability: {title: Abilities, section: Hero, fields: {short: {type: text, hidden: true}}}
  skill: {title: Skills, section: Hero, fields: {ability: {type: link, kind: ability}}}
  circle: {title: Spell circles, section: Hero, fields: {level: {type: integer, label: From level}}}
  spell: {title: Spells, section: Hero, fields: {circle: {type: link, kind: circle}}}
  item:
    title: Gear
    section: Hero
    fields:
      weight: {type: number, label: Pounds}
      damage: dice
      ability: {type: link, kind: ability}
      protection: modifier
  monster:
    title: Monsters
    section: Hero
    check: strike bonus={to_hit}
    fields:
      armor: integer
      toughness: {type: integer, label: Hit points}
      quickness: {type: modifier, label: Initiative}
      to_hit: modifier
      damage: dice

  # For the sheet in wanderer/.
  rank:
    title: Ranks of vow
    section: Wanderer
    fields: {ticks: {type: integer, label: Ticks a step}, reward: {type: integer, label: Experience}}
  asset: {title: Assets, section: Wanderer, fields: {uses: {type: integer, label: Boxes}}}

  # For the sheet in crew/.
  playbook:
    title: Playbooks
    section: Crew member
    fields:
      knacks: {type: link, kind: approach, many: true}
      tricks: {type: link, kind: trick, many: true}
  approach: {title: Approaches, section: Crew member}
  trick: {title: Tricks, section: Crew member}

checks:
  # A d20 against armor. The amount is dice, which are doubled on a critical.
  attack:
    summary: Roll a d20 and add your bonus, to reach the armor. A 1 misses, and a 20 doubles the damage dice.
    inputs:
      bonus: modifier
      armor: {default: 15}
      weapon: {type: entry, kind: weapon, default: Sword}
    dice: d20
    add: bonus
    amount: damage
    outcomes:
      - name: critical
        label: Critical hit
        tone: great
        when: natural = 20
        amount: doubled(weapon.damage)
      - name: hit
        tone: good
        when: natural > 1 and total >= armor
        amount: weapon.damage
      - name: miss
        tone: bad

  # One die against two others. Each move has its own results, and a number can be swapped in.
  challenge:
    summary: Roll a d6 and add a stat, up to 10. Beat both d10s for a strong hit, or one for a weak hit.
    inputs:
      stat: {type: modifier, default: 2}
      move: {type: entry, kind: move}
      momentum: {low: 0, high: 10, secondary: true, help: Takes the place of your score.}
    throws:
      action: {dice: d6, color: blue}
      challenge: {dice: 2d10, color: red}
    total: if momentum then momentum else min(action + stat, 10)
    arithmetic: >-
      {if momentum then 'Momentum' else 'Score'} {total},
      against {challenge.lowest} and {challenge.highest}
    outcomes:
      - {name: strong, label: Strong hit, tone: good, when: total > challenge.highest, text: "{move.strong}"}
      - {name: weak, label: Weak hit, tone: mixed, when: total > challenge.lowest, text: "{move.weak}"}
      - {name: miss, tone: bad, text: "{move.miss}"}
    remarks:
      - {when: challenge.highest = challenge.lowest, text: "The d10s match, so there is a twist.", draw: omens}
    follow_ups:
      - {label: Burn momentum, when: outcome != 'strong' and not momentum, ask: momentum}

  # The better of two dice, each of which adds another throw on its top face.
  wild:
    title: Wild die
    summary: Roll your trait die and a wild d6, and take the better. Each rolls on from its top face.
    inputs:
      trait: {label: Trait die, low: 2, high: 20, default: 8, help: Its number of sides.}
      target: {default: 4}
    throws:
      trait_die: {dice: "d{trait}!!", color: blue}
      wild_die: {dice: d6!!, color: orange}
    total: max(trait_die, wild_die)
    arithmetic: The better die is {total}, against {target}
    outcomes:
      - {name: blunder, tone: dire, when: total = 1, text: Both dice show 1.}
      - name: raise
        tone: great
        when: total >= target + 4
        text: "Raises: {(total - target) / 4}."
      - {name: success, tone: good, when: total >= target}
      - {name: failure, tone: bad}

  # Two pools, and a second try that keeps some of the dice.
  push:
    title: Pushed roll
    summary: Any 6 succeeds. After a failure you may push, but each 1 on a base die then costs a point.
    inputs:
      base: {low: 0, high: 20, default: 3}
      skill: {low: 0, high: 20, default: 2}
      pushed: {type: boolean, label: Push a failure, variants: [Without a push, With a push]}
    throws:
      base_dice: {dice: "{base}d6", color: yellow}
      skill_dice: {dice: "{skill}d6", color: green}
      base_pushed: {reroll: base_dice, when: pushing, keep: face = 1}
      skill_pushed: {reroll: skill_dice, when: pushing}
    let:
      pushing: pushed and 6 not in base_dice + skill_dice
      sixes: count(base_pushed + skill_pushed, 6)
      cost: if pushing then count(base_pushed, 1) else 0
    amount: cost
    outcomes:
      - {name: success, tone: good, when: sixes > 0, amount: cost, text: "Sixes: {sixes}."}
      - name: failure
        tone: bad
        amount: cost
        follow_ups: {label: Push, set: {pushed: true}}

  # Dice with numbers of their own, and a choice among several readings of them.
  percentile:
    summary: Roll your rating or less on tens and ones. Half of it is a hard success, and a fifth is extreme.
    inputs:
      rating: {low: 0, default: 50}
      extra: {type: modifier, label: Extra tens dice, low: -9, high: 9, help: Plus helps you and minus hinders.}
    throws:
      tens: {count: 1 + abs(extra), faces: [0, 10, 20, 30, 40, 50, 60, 70, 80, 90], color: purple}
      ones: {faces: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
    let:
      results: "[if ten + ones = 0 then 100 else ten + ones for ten in tens]"
    total: if extra < 0 then max(results) else min(results)
    arithmetic: "{total}, against {rating}"
    outcomes:
      - {name: extreme, label: Extreme success, tone: great, when: total <= rating / 5}
      - {name: hard, label: Hard success, tone: good, when: total <= rating / 2}
      - {name: success, tone: good, when: total <= rating}
      - {name: failure, tone: bad}

  # Two like dice that are told apart by their colors.
  duality:
    summary: Add a bright d12, a dark d12 and your bonus. The higher die sets the mood, and equal dice are critical.
    inputs:
      bonus: modifier
      target: {default: 14}
    throws:
      bright: {dice: d12, color: yellow}
      dark: {dice: d12, color: purple}
    total: bright + dark + bonus
    outcomes:
      - {name: critical, tone: great, when: bright = dark, text: "You do it, and better than you hoped."}
      - {name: bright-success, tone: good, when: total >= target and bright > dark, text: You do it and take heart.}
      - {name: dark-success, tone: mixed, when: total >= target, text: "You do it, but trouble follows."}
      - {name: bright-failure, tone: bad, when: bright > dark, text: "You fail, but see another way."}
      - {name: dark-failure, tone: dire, text: "You fail, and things get worse."}

  # Dice with symbols that cancel each other.
  symbols:
    title: Symbol dice
    summary: Blocks cancel hits, and snags cancel luck. A hit left over succeeds, and luck left over makes it lucky.
    inputs:
      good: {label: Good dice, low: 0, high: 20, default: 3}
      bad: {label: Bad dice, low: 0, high: 20, default: 2}
    throws:
      good_dice: {count: good, color: green, faces: [blank, hit, hit, hit hit, luck, hit luck], symbols: {hit: ★, luck: ♣}}
      bad_dice: {count: bad, color: red, faces: [blank, blank, block, block, snag, block snag], symbols: {block: ■, snag: ▼}}
    let:
      hits: good_dice.hit - bad_dice.block
      luck: good_dice.luck - bad_dice.snag
    arithmetic: "Hits ★ {good_dice.hit}, blocks ■ {bad_dice.block}. Luck ♣ {good_dice.luck}, snags ▼ {bad_dice.snag}."
    outcomes:
      - {name: lucky-success, tone: great, when: hits > 0 and luck > 0}
      - {name: success, tone: good, when: hits > 0}
      - {name: lucky-failure, tone: bad, when: luck > 0}
      - {name: failure, tone: bad}

  # Dice of different sizes, of which only some count.
  best-two:
    summary: Roll three dice, set any 1s aside, and add the best two that are left.
    inputs:
      first: {label: First die, low: 2, high: 20, default: 6, help: Its number of sides.}
      second: {label: Second die, low: 2, high: 20, default: 8}
      third: {label: Third die, low: 2, high: 20, default: 10}
      target: {default: 11}
    throws:
      pool: "d{first} + d{second} + d{third}"
    let:
      kept: best(2, face for face in pool if face > 1)
    total: sum(kept)
    arithmetic: "Keeping {if kept then kept else [0]} makes {total}, against {target}"
    outcomes:
      - {name: botch, tone: dire, when: total = 0, text: Every die shows 1.}
      - {name: success, tone: good, when: total >= target}
      - {name: failure, tone: bad}

  # Three throws in order, each against a score of its own.
  three-under:
    summary: Roll a d20 under each of three scores. Your points pay for whatever the dice go over by.
    inputs:
      first: {label: First score, default: 12}
      second: {label: Second score, default: 13}
      third: {label: Third score, default: 14}
      points: {low: 0, default: 5}
    throws:
      first_die: {dice: d20, color: red}
      second_die: {dice: d20, color: green}
      third_die: {dice: d20, color: blue}
    let:
      over: max(first_die - first, 0) + max(second_die - second, 0) + max(third_die - third, 0)
    arithmetic: Over by {over}, with {points} to spend
    outcomes:
      - {name: success, tone: good, when: over <= points, text: "Points left: {points - over}."}
      - {name: failure, tone: bad}

  # Sets of equal faces, and a re-roll of the dice that the player picks.
  sets:
    summary: Roll a pool of d10s and find its largest set of equal faces. You may re-roll two dice, once.
    inputs:
      pool: {low: 1, high: 20, default: 4}
    throws:
      first_try: "{pool}d10"
      second_try: {reroll: first_try, pick: 2}
    let:
      width: second_try.matching
      height: second_try.matched
    outcomes:
      - {name: wide, label: Wide set, tone: great, when: width >= 3, text: "{width} dice show {height}."}
      - {name: pair, tone: good, when: width = 2, text: "Two dice show {height}."}
      - {name: none, label: No set, tone: bad}
    follow_ups:
      - {label: Re-roll up to two dice, pick: second_try}

  # Outcomes by bands of the total.
  two-dice:
    summary: Roll 2d6 and add a stat. On 10 or more you do it, and on 7 to 9 you do it at a cost.
    inputs:
      stat: {type: modifier, default: 1}
    dice: 2d6
    add: stat
    outcomes:
      - {name: success, tone: good, when: total >= 10, text: You do it.}
      - {name: cost, label: Success at a cost, tone: mixed, when: total >= 7, text: "You do it, but pay for it."}
      - {name: failure, tone: bad, text: Things get worse.}

  # A total that is shown by its name.
  ladder:
    summary: Roll four Fudge dice and add your skill. Three above the target is stylish.
    inputs:
      skill: {type: modifier, default: 2}
      target: {type: modifier, default: 2}
    dice: 4dF
    add: skill
    ladder: {-2: Dismal, -1: Shaky, 0: Plain, 1: Decent, 2: Capable, 3: Skilled, 4: Expert, 5: Masterly, 6: Peerless}
    outcomes:
      - {name: stylish, tone: great, when: total >= target + 3, text: "That is far past {ladder(target)}."}
      - {name: success, tone: good, when: total > target, text: "That beats {ladder(target)}."}
      - {name: tie, tone: mixed, when: total = target, text: "You do it, at a small cost."}
      - {name: failure, tone: bad, text: "You needed {ladder(target)}."}
