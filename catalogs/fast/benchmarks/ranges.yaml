kind: range
entries:
  - name: Touching
    aliases: [touch range, in contact, point blank]
    text: You hold it, grapple it or are connected to it.
  - name: Melee Range
    aliases: [reach, adjacent, arm's length, hand to hand]
    text: Close enough to trade blows.
    distance: 6 ft
  - name: Short Throwing Range
    aliases: [throwing distance, how far can I throw, thrown range]
    text: The flight of a [[weapon:Hand Axe]] or [[weapon:Javelin]]. Indoors, this is [[#Nearby|nearby]].
    distance: 60 ft
  - name: Long Throwing Range
    aliases: [long throw]
    text: The reach of a [[weapon:Shortbow]] or [[weapon:Light Crossbow]]. Outdoors, this is [[#Nearby|nearby]].
    distance: 180 ft
  - name: Short Shooting Range
    aliases: [short range]
    text: As far as a [[weapon:Pistol]], [[weapon:Shotgun]] or [[weapon:Longbow]] carries.
    distance: 360 ft
  - name: Long Shooting Range
    aliases: [long range, range penalty, long shot]
    text: A shot for a [[weapon:Rifle]] or [[weapon:Beam Weapon]].
    distance: 1000 ft
    penalty: -2
  - name: Distant Range
    aliases: [distant shooting range, extreme range, artillery range, sniper range]
    text: Where a [[weapon:Cannon]] or [[weapon:Artillery]] lands its shells.
    distance: 15 mi
    penalty: -3
  - name: Orbital Range
    aliases: [low orbit, edge of space, surface to orbit]
    text: From the ground to the edge of space.
    distance: 60 mi
  - name: Short Astronomical
    aliases: [tractor beam range, close space range, short space range]
    text: The reach of a [[ship-feature:Tractor Beam]].
    distance: 600 mi
  - name: Medium Astronomical
    aliases: [teleporter range, transporter range, medium space range]
    text: Tens of thousands of miles or kilometers, the reach of [[ship-feature:Teleporters]].
    distance: 10000 mi
    rough: true
  - name: Long Astronomical
    aliases: [ship beam range, phaser range, long space range]
    text: Hundreds of thousands of miles or kilometers, the reach of a ship's [[ship-aptitude:firepower-beam|beams]].
    distance: 100000 mi
    rough: true
  - name: Distant Astronomical
    aliases: [missile range, torpedo range, distant space range]
    text: Millions of miles or kilometers, the reach of a ship's [[ship-aptitude:firepower-missile|missiles]].
    distance: 1 million mi
    rough: true
  - name: Stellar Subsystem
    aliases: [interplanetary, inner system, between planets]
    text: Hundreds of millions of miles or kilometers.
    distance: 100 million mi
    rough: true
  - name: Stellar System
    aliases: [solar system, star system, outer planets]
    text: Billions of miles or kilometers, out to a solar system's edge.
    distance: 1 billion mi
    rough: true
  - name: Parsec
    aliases: [interstellar distance, nearest star, between stars]
    text: A few light years, which is trillions of miles or kilometers.
    distance: 1 trillion mi
    rough: true
  - name: Subsector
    aliases: [nearby stars, stellar neighborhood, star cluster]
    text: Tens of light years.
    distance: 10 ly
    rough: true
  - name: Sector
    aliases: [space sector, region of space, star map]
    text: Hundreds of light years.
    distance: 100 ly
    rough: true
  - name: Quadrant
    aliases: [galactic quadrant, spiral arm, part of the galaxy]
    text: Thousands of light years.
    distance: 1000 ly
    rough: true
  - name: Galactic
    aliases: [galaxy, across the galaxy, milky way]
    text: Tens of thousands of light years.
    distance: 10000 ly
    rough: true
  - name: Intergalactic
    aliases: [between galaxies, another galaxy, extragalactic]
    text: Hundreds of thousands of light years.
    distance: 100000 ly
    rough: true
  - name: Supercluster
    aliases: [galaxy cluster, local group, many galaxies]
    text: Millions of light years.
    distance: 1 million ly
    rough: true
  - name: Universal
    aliases: [universe, cosmic distance, longest range]
    text: Billions of light years.
    distance: 1 billion ly
    rough: true
