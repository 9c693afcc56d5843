kind: scan
entries:
  - name: Medium Astronomical
    aliases: [geostationary orbit, scan from orbit, orbital scan]
    text: At tens of thousands of miles or kilometers, you are as high as a planet's geostationary orbit.
    distance: 10000 mi
    rough: true
  - name: Long Astronomical
    aliases: [scan for life signs, high-resolution scan, hailing range, comms range]
    text: >-
      At hundreds of thousands of miles or kilometers, high-resolution scans pick out molecular makeup, energy fields and
      signs of life. Any farther, and ships need transponders to talk to each other.
    distance: 100000 mi
    rough: true
  - name: Distant Astronomical
    aliases: [identify a ship, detailed scan, ship registry]
    text: At millions of miles or kilometers, a detailed scan tells you a ship's type, registry and Level.
    distance: 1 million mi
    rough: true
  - name: Stellar Subsystem
    aliases: [detect a ship, radar contact, unidentified ship]
    text: At hundreds of millions of miles or kilometers, you get any ship's position and velocity, but not its identity.
    distance: 100 million mi
    rough: true
  - name: Stellar System
    aliases: [detect a capital ship, system-wide scan, long range scan]
    text: At billions of miles or kilometers, you get just a position and velocity, and only for ships of Level 50 and up.
    distance: 1 billion mi
    rough: true
  - name: Parsec
    aliases: [detect FTL, warp signature, track a ship at warp]
    text: At trillions of miles or kilometers, you can spot a ship that is moving faster than light.
    distance: 1 trillion mi
    rough: true
  - name: Beyond Parsec
    aliases: [out of sensor range, deep space scan, stellar research]
    text: Sensors are of no practical use this far out, other than for the long study of stars.
