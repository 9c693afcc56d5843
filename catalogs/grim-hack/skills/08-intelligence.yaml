kind: skill
group: Intelligence
entries:
  - name: Language (Own)
    aliases: [native language, mother tongue, fluency]
    text: How fluent you are in the language you grew up with.
    attributes: [Intelligence]
    bonus: +50
  - name: Computers
    aliases: [hack, programming, coding, cybersecurity, hack a computer, password, slicing, data search, decrypt files]
    text: You write software, run networks and know their weak points.
    attributes: [Intelligence]
    subskills: [Artificial Intelligence, Cybersecurity, Networking, Programming]
  - name: History
    aliases: [archaeology, ancient ruins, the past]
    text: You know who came before and what they left behind.
    attributes: [Intelligence]
    subskills: [Anthropology, Archaeology, Architecture]
  - name: Law
    aliases: [lawyer, legal, court, trial]
    text: You know what the law allows and how to argue it.
    attributes: [Intelligence]
    subskills: [Admiralty Law, Civil Rights Law, Criminal Law, International Law, Military Law]
  - name: Life Science
    aliases: [biology, botany, zoology, study an alien, genetics]
    text: You have studied living things.
    attributes: [Intelligence]
    subskills: [Biology, Botany, Zoology]
  - name: Languages
    aliases: [additional language, translate, foreign language, linguist, interpreter, decipher]
    text: You know a language besides your own.
    attributes: [Intelligence]
    subskills: [German]
  - name: Hermetism
    aliases: [hermetic magic, arcane magic, wizardry, petty magic, identify artifact, wizard spells, sorcery, ritual]
    text: >-
      Magic that is held to come from exact formulas and deep study. Petty Magic and each new level bring
      [[#Magic Points]].
    attributes: [Intelligence]
    subskills:
      - Arcane Language
      - Petty Magic
      - Hermetic Magic 1
      - Hermetic Magic 2
      - Hermetic Magic 3
      - Hermetic Magic 4
      - Identify Artifact
  - name: Mathematics
    aliases: [math, cryptography, break a code, cipher]
    text: You work with numbers, proofs and codes.
    attributes: [Intelligence]
    subskills: [Algebra, Calculus, Chaos Theory, Cryptography, Geometry, Probability Theory, Symbolic Logic, Topology]
  - name: Medicine
    aliases: [first aid, heal, doctor, stabilize, surgery, cure poison, bandage, stop bleeding, treat wounds, healing, cure disease, patch up, autopsy, fix a wound]
    text: >-
      With the right equipment you treat injuries and cure diseases and poisons. A critically injured body part can
      only be stabilized, unless you roll a critical. Even then, permanent effects remain.
    attributes: [Intelligence]
    subskills: [Diagnose, First Aid, Pathology, Pharmacology, Resuscitation, Surgery, Trauma Care, Veterinary Medicine]
  - name: Navigation
    aliases: [plot a course, astrogation, hyperspace, chart a route, read star charts, navigate a ship]
    text: You work out the route. It takes the Hyperspace sub-skill to plot a sound course through hyperspace.
    attributes: [Intelligence]
    subskills: [Land, Sea, Underground, Space, Hyperspace]
  - name: Occult
    aliases: [arcana, alchemy, demons, folklore, paranormal, mythos, monster lore, supernatural, cults]
    text: You know the things that respectable scholars won't touch.
    attributes: [Intelligence]
    subskills: [Alchemy, Aliens, Astrology, Conspiracy Theories, Cryptozoology, Demonology, Folklore, Kabbalah, Ufology]
  - name: Physical Science
    aliases: [physics, chemistry, astronomy, weather, analyze a sample]
    text: You have studied matter, from rocks and weather to the stars.
    attributes: [Intelligence]
    subskills: [Astronomy, Chemistry, Climatology, Geology, Meteorology, Physics]
  - name: Pilot (Int)
    aliases: [fly a spaceship, starship, shuttle, spacecraft]
    text: >-
      You fly spacecraft. System craft include shuttles, landers, drop ships and launch vehicles. Aircraft and boats
      need [[pilot-dex|Pilot (Dex)]].
    attributes: [Intelligence]
    subskills: [System Craft, Interstellar Craft]
  - name: Technology
    aliases: [repair, fix, electronics, gadgets, tech, jury-rig]
    text: You operate and mend the devices of your own era.
    attributes: [Intelligence]
    subskills: [Computers, Electrical Repair, Electronics, Mechanical Repair, Space Suit]
  - name: Weapon Class Proficiencies (Intelligence)
    id: intelligence-weapon-classes
    aliases: [gunnery, missiles, ship weapons, siege engines]
    text: Training in one class of weapon that you aim by calculation.
    attributes: [Intelligence]
    subskills: [Artillery, Catapults, Drones, Missiles, Spaceborne Weaponry]
