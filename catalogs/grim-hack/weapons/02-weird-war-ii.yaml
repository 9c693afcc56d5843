kind: weapon
group: Weird War II
entries:
  - name: .45 Silenced Thompson
    id: thompson
    strength: [4]
    rate_of_fire: [1, d3]
    rounds: 30
    silenced: 30
    aliases: [tommy gun, Thompson SMG, suppressed SMG]
    text: The 1947 model. Its silencer wears out with the first magazine.
  - name: .45 Silenced 1911 Pistol
    id: silenced-1911
    strength: [4]
    rate_of_fire: [1]
    rounds: 7
    silenced: 7
    aliases: [Colt, handgun, sidearm, 1911AS, silencer]
    text: Quiet for one magazine, and loud after that.
  - name: Winchester Bolt-Action with Scope
    id: winchester
    strength: [5]
    rate_of_fire: [1]
    rounds: 5
    scope: +10
    aliases: [sniper rifle, scoped rifle, model 70-S]
    text: The 1946 model 70-S. Sight through the scope to add its bonus to [[Ranged Attack]].
    effects:
      name: Scope
      to: holder
      text: "{signed(entry.scope)} to a shot through the scope."
      rolls:
        - &scope {input: modifier, add: entry.scope, when: attribute = ranged, toggle: Sighting through it}
        - {<<: *scope, input: attacker}
  - name: Mk7 Compact Flamethrower
    id: flamethrower
    rounds: 5
    area: true
    aliases: [flamer, fire, napalm, burn enemies]
    text: Burns an area. Its rounds are the uses in one canister.
