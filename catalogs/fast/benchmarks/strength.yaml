kind: strength
entries:
  - name: Strength −4
    aliases: [Strong -4]
    rank: -4
    carry: 2.5 lb
    lift: 10 lb
  - name: Strength −3
    aliases: [Strong -3]
    rank: -3
    carry: 6 lb
    lift: 25 lb
  - name: Strength −2
    aliases: [Strong -2]
    rank: -2
    carry: 12 lb
    lift: 50 lb
  - name: Strength −1
    aliases: [Strong -1]
    rank: -1
    carry: 25 lb
    lift: 100 lb
  - name: Normal Strength
    aliases: [average strength, how much can I carry, how much can I lift]
    rank: +0
    carry: 40 lb
    lift: 150 lb
  - name: Strength +1
    aliases: [Strong +1]
    rank: +1
    carry: 55 lb
    lift: 225 lb
  - name: Strength +2
    aliases: [Strong +2]
    rank: +2
    carry: 85 lb
    lift: 340 lb
  - name: Strength +3
    aliases: [Strong +3]
    rank: +3
    carry: 125 lb
    lift: 500 lb
  - name: Strength +4
    aliases: [Strong +4]
    rank: +4
    carry: 190 lb
    lift: 760 lb
  - name: Strength +5
    aliases: [Strong +5]
    rank: +5
    carry: 285 lb
    lift: 1140 lb
  - name: Strength +6
    aliases: [Strong +6]
    rank: +6
    carry: 425 lb
    lift: 1700 lb
  - name: Strength +7
    aliases: [Strong +7]
    rank: +7
    carry: 500 lb
    lift: 1 ton
  - name: Strength +8
    aliases: [Strong +8]
    rank: +8
    carry: 1000 lb
    lift: 2 tons
  - name: Strength +9
    aliases: [Strong +9]
    rank: +9
    carry: 1500 lb
    lift: 3 tons
  - name: Strength +10
    aliases: [Strong +10]
    rank: +10
    carry: 1 ton
    lift: 4 tons
  - name: Strength +11
    aliases: [Strong +11]
    rank: +11
    carry: 1.5 tons
    lift: 6 tons
  - name: Strength +12
    aliases: [Strong +12]
    rank: +12
    carry: 2.25 tons
    lift: 9 tons
  - name: Strength +13
    aliases: [Strong +13]
    rank: +13
    carry: 3.25 tons
    lift: 13 tons
  - name: Strength +14
    aliases: [Strong +14]
    rank: +14
    carry: 5 tons
    lift: 20 tons
  - name: Strength +15
    aliases: [Strong +15]
    rank: +15
    carry: 7.5 tons
    lift: 30 tons
  - name: Strength +16
    aliases: [Strong +16]
    rank: +16
    carry: 11 tons
    lift: 45 tons
  - name: Strength +17
    aliases: [Strong +17]
    rank: +17
    carry: 16 tons
    lift: 65 tons
  - name: Strength +18
    aliases: [Strong +18]
    rank: +18
    carry: 25 tons
    lift: 100 tons
  - name: Strength +19
    aliases: [Strong +19]
    rank: +19
    carry: 37 tons
    lift: 150 tons
  - name: Strength +20
    aliases: [Strong +20]
    rank: +20
    carry: 55 tons
    lift: 222 tons
  - name: Strength +21
    aliases: [Strong +21]
    rank: +21
    carry: 85 tons
    lift: 340 tons
  - name: Strength +22
    aliases: [Strong +22]
    rank: +22
    carry: 125 tons
    lift: 500 tons
  - name: Strength +23
    aliases: [Strong +23]
    rank: +23
    carry: 190 tons
    lift: 760 tons
  - name: Strength +24
    aliases: [Strong +24]
    rank: +24
    carry: 300 tons
    lift: 1200 tons
  - name: Strength +25
    aliases: [Strong +25]
    rank: +25
    carry: 425 tons
    lift: 1700 tons
  - name: Strength +26
    aliases: [Strong +26]
    rank: +26
    carry: 625 tons
    lift: 2500 tons
  - name: Strength +27
    aliases: [Strong +27]
    rank: +27
    carry: 950 tons
    lift: 3800 tons
  - name: Strength +28
    aliases: [Strong +28]
    rank: +28
    carry: 1400 tons
    lift: 5700 tons
  - name: Strength +29
    aliases: [Strong +29]
    rank: +29
    carry: 2100 tons
    lift: 8650 tons
  - name: Strength +30
    aliases: [Strong +30]
    rank: +30
    carry: 3200 tons
    lift: 13000 tons
  - name: Strength +31
    aliases: [Strong +31]
    rank: +31
    carry: 4700 tons
    lift: 19000 tons
  - name: Strength +32
    aliases: [Strong +32]
    rank: +32
    carry: 7500 tons
    lift: 30000 tons
  - name: Strength +33
    aliases: [Strong +33]
    rank: +33
    carry: 11000 tons
    lift: 44000 tons
  - name: Strength +34
    aliases: [Strong +34]
    rank: +34
    carry: 16000 tons
    lift: 65000 tons
  - name: Strength +35
    aliases: [Strong +35]
    rank: +35
    carry: 25000 tons
    lift: 100000 tons
  - name: Strength +36
    aliases: [Strong +36]
    rank: +36
    carry: 37500 tons
    lift: 150000 tons
  - name: Strength +37
    aliases: [Strong +37]
    rank: +37
    carry: 56000 tons
    lift: 225000 tons
  - name: Strength +38
    aliases: [Strong +38]
    rank: +38
    carry: 85000 tons
    lift: 340000 tons
  - name: Strength +39
    aliases: [Strong +39]
    rank: +39
    carry: 125000 tons
    lift: 500000 tons
  - name: Strength +40
    aliases: [Strong +40]
    rank: +40
    carry: 190000 tons
    lift: 760000 tons
  - name: Strength +41
    aliases: [Strong +41]
    rank: +41
    carry: 275000 tons
    lift: 1.1 million tons
  - name: Strength +42
    aliases: [Strong +42]
    rank: +42
    carry: 425000 tons
    lift: 1.7 million tons
  - name: Strength +43
    aliases: [Strong +43]
    rank: +43
    carry: 625000 tons
    lift: 2.5 million tons
  - name: Strength +44
    aliases: [Strong +44]
    rank: +44
    carry: 950000 tons
    lift: 3.8 million tons
