kind: ruling
group: Combat
entries:
  - name: The last count
    aliases: [initiative zero, negative initiative]
    basis: firm
    text: >-
      The original says both that an action is lost under 1 and that it is lost under 0. Its example loses one at exactly
      0, so you need a count of [[=lowest_count]] or more.
  - name: One initiative roll
    aliases: [reroll initiative, simultaneous actions]
    basis: likely
    text: >-
      The original's gunfighter keeps one roll from turn to turn, so you roll once a fight. Ties aren't covered, and as a
      house rule they are simultaneous.
  - name: Actions after a wait
    aliases: [extra actions when waiting]
    basis: house
    text: >-
      The original doesn't say what waiting does to your extra actions. Here the count on which you react becomes your
      initiative for that turn, and any others follow from it.
  - name: Beating the high die
    aliases: [tied defense, does a tie hit]
    basis: likely
    text: >-
      The attack roll is only implied. Here a defense die must be strictly higher than the attack's high die, and the
      fractions in the table are the damage that you still take.
  - name: Add, divide, split
    aliases: [order of defense bonuses]
    basis: likely
    text: >-
      The original adds a shield's dice before dividing, and doesn't say for parries and dodges. This book adds every
      bonus, then divides, then splits.
  - name: Meeting several attacks
    aliases: [split defense dice, outnumbered]
    basis: house
    about: [tactic:Split Attack, tactic:Evade, tactic:All-Out Attack]
    text: >-
      The original leaves the details open. Here a split attack that meets no defense die lands, a successful Evade avoids
      every strike, and each half of an All-Out Attack meets a defense of its own.
  - name: Dealing out split dice
    aliases: [uneven split, split dice evenly]
    basis: house
    about: [tactic:Split Attack]
    text: >-
      The original doesn't say how to share the dice of a split. Here attacker and defender both deal theirs out evenly,
      with any left over going to the first attacks. If your GM allows an uneven split, roll each part on its own.
  - name: Splitting among targets
    aliases: [split attack on several foes]
    basis: house
    about: [tactic:Split Attack]
    text: >-
      The original speaks of one defender. Here the attacks go to your targets in turn, and each splits their defense only
      among the attacks that come their way.
  - name: What a feint takes
    aliases: [how long a feint lasts]
    basis: house
    about: [tactic:Feint]
    text: >-
      The original doesn't say when the dice come off. Here they come off after dividing and before splitting, and an
      opening that is never used ends with the fight.
  - name: Feints are hard
    aliases: [what a feint needs]
    basis: likely
    about: [tactic:Feint]
    text: As printed, a feint needs a high die of 30 to strip even one die. This book leaves it so.
  - name: Defending while all out
    aliases: [dodge during an All-Out Attack]
    basis: likely
    about: [tactic:All-Out Attack]
    text: >-
      The original both leaves you a dodge and demands a Miracle Defense. Here you dodge your target, and trust to Luck
      against everyone else. It doesn't say for how long, so as a house rule that lasts until your next action.
  - name: One roll for an area
    aliases: [area attack on several targets]
    basis: likely
    text: >-
      The original gives only the defense against an area attack, and no power that makes one. Here you roll once and
      everyone caught defends against that high die. Your GM names the damage and the attribute.
  - name: Damage from two weapons
    aliases: [double attack damage]
    basis: likely
    about: [tactic:Double Attack, tactic:Balanced]
    text: The original gives a second weapon dice, and no more damage. Here each attack deals the damage of one weapon.
  - name: Armor against a burst
    aliases: [DR for each shot]
    basis: likely
    about: [tactic:Burst Fire]
    text: The original counts the shots that land, and stops there. Here each is a blow of its own, so DR comes off each.
  - name: Counting limbs
    aliases: [pairs of weapons]
    basis: likely
    about: [tactic:More Limbs]
    text: >-
      The rule for many limbs is garbled. This book counts whole pairs of weapons and penalizes each pair after the first,
      which matches the original's eight-armed example.
  - name: Shots in a burst
    aliases: [more hits than shots]
    basis: likely
    about: [tactic:Burst Fire]
    text: The printed formula can land more shots than you fired. Here a burst that hits lands from one shot to all of them.
  - name: The cost of suppression
    aliases: [suppressive fire penalty]
    basis: likely
    about: [tactic:Suppressive Fire, tactic:Double Strafe]
    text: >-
      The original takes this penalty from the high die in the main rule, and from the sides in passing. The main rule
      wins. As a house rule, a high die brought below 1 misses.
  - name: Gun statistics
    aliases: [recoil, Rcl, aim]
    basis: gap
    about: [weapon:Flintlock, tactic:Burst Fire]
    text: Accuracy, Aim and Rcl are never explained, and no gun has a rate of fire. Your GM supplies them.
  - name: Weapons without a hits multiple
    aliases: [flat damage weapons]
    basis: likely
    about: [weapon:Big Axe, weapon:Miner's Pick, weapon:Miner's Shovel, weapon:Bow]
    text: >-
      Some weapons list only a multiple of Strength. Melee weapons add your high-die hits once, each bow has its own
      multiple, and guns and crossbows are flat.
  - name: How armor types work
    aliases: [rigid or flex]
    basis: likely
    about: [armor:Rigid, armor:Flex, armor:Deflective]
    text: >-
      Each type gets only a fragment of a rule. This book subtracts DR for all three, and treats Flex's share as the least
      that gets through.
  - name: Fractions of damage
    aliases: [round damage, rounding DR]
    basis: house
    text: >-
      The original doesn't say how to round damage or DR. This book rounds down, whether the fraction comes from armor, a
      partial defense, distance from a blast or a weapon's material.
  - name: Wounds and healing
    aliases: [what is THP, what is CHP]
    basis: gap
    text: >-
      THP and CHP are never spelled out, and there are no rules for death or healing. This book reads THP damage as
      temporary, except in a fight of fists alone, and CHP damage as lasting.
  - name: Out of the fight
    aliases: [below 0 HP, down and out]
    basis: house
    about: [job-class:Stabilize]
    text: >-
      The original lets HP fall below 0, since a pirate's medic can lessen that, but never says what it does to you. That
      is up to the GM. This book's scenes assume that anyone at 0 or less takes no turns and makes no defense, but the GM
      can still have them attack or defend.
  - name: How many miracles
    aliases: [Miracle Defense limit]
    basis: likely
    about: [luck:Raw Fortune, luck:normal]
    text: >-
      The original calls Miracle Defense always available, yet limits it by Luck, and gives it full dice in one place and
      a share in another. This book follows its example: a share of your dice, as often each day as you have Luck.
  - name: One die makes a miracle
    aliases: [successful Miracle Defense]
    basis: likely
    about: [luck:area, luck:special]
    text: >-
      The original gives fewer Miracle dice against effects that can't normally be escaped, and doesn't say what a success
      does. Here one die above the high die avoids all the damage.
  - name: Rerolls from Luck
    aliases: [how many rerolls]
    basis: firm
    about: [luck:Blind Luck]
    text: The original toys with one reroll for each point of Luck, then replaces it with this table. No count goes below 0.
  - name: Criticals and chaos dice
    aliases: [what a critical does]
    basis: gap
    about: [luck:Fantastic Luck, luck:Games of Chance]
    text: The original never says what a critical success does, or what chaos dice are.
