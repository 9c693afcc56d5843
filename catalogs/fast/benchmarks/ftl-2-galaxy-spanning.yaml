kind: ftl
group: Galaxy-spanning
entries:
  - name: Speed 1
    id: galactic-speed-1
    aliases: [0.1 past light speed, hyperspace 1]
    text: Pilots call it 0.1 past light speed.
    speed: 1
    distance: 5000 ly
  - name: Speed 2
    id: galactic-speed-2
    aliases: [0.2 past light speed, hyperspace 2]
    text: Pilots call it 0.2 past light speed.
    speed: 2
    distance: 10000 ly
  - name: Speed 3
    id: galactic-speed-3
    aliases: [0.3 past light speed, hyperspace 3]
    text: Pilots call it 0.3 past light speed.
    speed: 3
    distance: 15000 ly
  - name: Speed 4
    id: galactic-speed-4
    aliases: [0.4 past light speed, hyperspace 4]
    text: Pilots call it 0.4 past light speed.
    speed: 4
    distance: 20000 ly
  - name: Speed 5
    id: galactic-speed-5
    aliases: [0.5 past light speed, hyperspace 5]
    text: Pilots call it 0.5 past light speed.
    speed: 5
    distance: 25000 ly
