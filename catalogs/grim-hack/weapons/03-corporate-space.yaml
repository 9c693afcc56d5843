kind: weapon
group: Corporate Space
entries:
  - name: Big Bear AK03 Assault Rifle
    id: assault-rifle
    strength: [4]
    rate_of_fire: [1, 3]
    rounds: 30
    range: 90
    armor_piercing: 1
    aliases: [AK, automatic rifle, carbine]
  - name: Arland Mag-Corer Revolver
    id: revolver
    strength: [4]
    rate_of_fire: [1]
    rounds: 3
    range: 30
    armor_piercing: 2
    aliases: [magnum, hand cannon, handgun]
  - name: K-Bar X7 Combat Knife
    id: combat-knife
    range: 1
    armor_piercing: 1
    aliases: [dagger, blade, kabar]
  - name: Kobayashi Katana
    id: katana
    range: 1
    armor_piercing: 2
    aliases: [sword, monomolecular edge, monoblade]
  - name: StlCres. Needle Rifle
    id: needle-rifle
    strength: [3]
    rate_of_fire: [1]
    rounds: 30
    range: 100
    poison: d6
    aliases: [needler, dart gun, poison gun]
    effects:
      name: Poison
      to: one
      tone: bad
      text: Anyone hit must pass a Toughness test or lose {entry.poison} Wounds, or what the GM names.
      resist:
        roll: test
        taps:
          attribute: toughness
          tapped_skill: find(skills, 'Resist Poison')
          tapped_talent: find(talents, 'Resistance to Poison')
      ask: {dose: {type: dice, label: Wounds lost, default: "{entry.poison}", help: The GM may name another.}}
      title: The poison takes hold
      button: Suffer it
      damage: dose
  - name: Hei-Lung Typhoon Shotgun
    id: shotgun
    strength: [5, 4]
    rate_of_fire: [1, 3]
    rounds: 10
    range: 30
    aliases: [semi-auto shotgun, scattergun, riot gun]
  - name: S.I.D. Atomic Pistol
    id: atomic-pistol
    strength: [3]
    rate_of_fire: [1]
    rounds: 10
    range: 100
    armor_piercing: 1
    aliases: [SID pistol, nuclear pistol, atom gun]
  - name: H&K MP X Submachine Gun
    id: submachine-gun
    strength: [3]
    rate_of_fire: [3, 10]
    rounds: 30
    range: 30
    aliases: [SMG, machine pistol, HK, uzi]
