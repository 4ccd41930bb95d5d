# Those marked as the sample make up the sample fight. A portrait is assets/actors/pool/<name>.svg.
characters:
  Kesh the Wall:
    sample: true
    notes: A retired pit fighter with a small pool and a heavy hand. One roll of five dice usually settles things.
    ratings:
      - { stature: 5, agility: 2, power: 4, stamina: 4 }
      - { dexterity: 3, coordination: 2, accuracy: 1, suppleness: 2 }
      - { intellect: 2, cunning: 1, analysis: 1, focus: 2 }
      - { spirit: 2, intuition: 2, presence: 1, will: 2 }
    skills: { Heavy Arms: 3, Brawling: 2, Climbing: 2, Vigilance: 2, Running: 1 }
    carries: [Poleaxe, Rope]

  Lio Vantry:
    sample: true
    notes: A masked duellist who acts first and often. He has little Health, so save him some dice for defence.
    ratings:
      - { stature: 3, agility: 3, power: 1, stamina: 2 }
      - { dexterity: 4, coordination: 3, accuracy: 3, suppleness: 3 }
      - { intellect: 2, cunning: 2, analysis: 1, focus: 1 }
      - { spirit: 3, intuition: 2, presence: 1, will: 2 }
    skills: { Fencing: 3, Marksmanship: 1, Sneaking: 2, Running: 2, Oratory: 2 }
    carries: [Sabre, Hand Crossbow, Lockpicks]

  Doctor Anselm:
    notes: An anatomist who knows just where to put the end of his cane.
    ratings:
      - { stature: 2, agility: 1, power: 1, stamina: 2 }
      - { dexterity: 3, coordination: 2, accuracy: 1, suppleness: 1 }
      - { intellect: 4, cunning: 3, analysis: 4, focus: 3 }
      - { spirit: 3, intuition: 2, presence: 1, will: 3 }
    skills: { Measured Guard: 2, Scholarship: 3, Physic: 3, Tinkering: 2 }
    carries: [Cudgel, Healer's Kit, Notebook]

  Sister Yara:
    notes: A wandering preacher who has never lost an argument or started a fight.
    ratings:
      - { stature: 3, agility: 2, power: 1, stamina: 2 }
      - { dexterity: 2, coordination: 1, accuracy: 1, suppleness: 2 }
      - { intellect: 2, cunning: 2, analysis: 1, focus: 2 }
      - { spirit: 5, intuition: 3, presence: 3, will: 4 }
    skills: { Inner Fire: 3, Oratory: 3, Vigilance: 2, Physic: 2 }
    carries: [Quarterstaff, Torch, Rations]

foes:
  Dock Bruiser:
    sample: true
    notes: Paid by the hour and in no hurry. He spends his dice early and regrets it.
    ratings:
      - { stature: 4, agility: 2, power: 3, stamina: 3 }
      - { dexterity: 2, coordination: 2, accuracy: 1, suppleness: 2 }
      - { intellect: 1, cunning: 1, analysis: 1, focus: 1 }
      - { spirit: 2, intuition: 2, presence: 1, will: 2 }
    skills: { Brawling: 2, Climbing: 1 }
    carries: [Cudgel]

  Cutpurse:
    sample: true
    notes: Prefers a target who is looking the other way, and tries to escape from any lock.
    ratings:
      - { stature: 2, agility: 2, power: 1, stamina: 2 }
      - { dexterity: 3, coordination: 3, accuracy: 2, suppleness: 3 }
      - { intellect: 2, cunning: 2, analysis: 1, focus: 1 }
      - { spirit: 2, intuition: 2, presence: 1, will: 1 }
    skills: { Fencing: 2, Sneaking: 2, Running: 2 }
    carries: [Knife, Lockpicks]

  Crossbow Sentry:
    notes: Dangerous across a courtyard and much less so once locked in close combat.
    ratings:
      - { stature: 2, agility: 1, power: 1, stamina: 2 }
      - { dexterity: 3, coordination: 2, accuracy: 3, suppleness: 2 }
      - { intellect: 2, cunning: 1, analysis: 1, focus: 2 }
      - { spirit: 2, intuition: 2, presence: 1, will: 2 }
    skills: { Marksmanship: 2, Vigilance: 2 }
    carries: [Hand Crossbow, Knife]

  Ash Cultist:
    notes: Certain that everything ends in fire, and keen to help.
    ratings:
      - { stature: 2, agility: 1, power: 1, stamina: 1 }
      - { dexterity: 2, coordination: 2, accuracy: 1, suppleness: 1 }
      - { intellect: 2, cunning: 1, analysis: 1, focus: 2 }
      - { spirit: 3, intuition: 2, presence: 3, will: 3 }
    skills: { Inner Fire: 1, Oratory: 2 }
    carries: [Knife, Torch]

  Clockwork Duellist:
    notes: Built to teach fencing and never told that the lesson was over.
    ratings:
      - { stature: 2, agility: 2, power: 2, stamina: 2 }
      - { dexterity: 2, coordination: 2, accuracy: 1, suppleness: 2 }
      - { intellect: 4, cunning: 3, analysis: 3, focus: 3 }
      - { spirit: 1, intuition: 1, presence: 1, will: 1 }
    skills: { Measured Guard: 2 }
    carries: [Sabre]

  Canal Ghoul:
    notes: Comes up the steps at low tide and holds on to whatever it catches.
    ratings:
      - { stature: 4, agility: 3, power: 3, stamina: 4 }
      - { dexterity: 2, coordination: 2, accuracy: 1, suppleness: 2 }
      - { intellect: 1, cunning: 1, analysis: 1, focus: 1 }
      - { spirit: 2, intuition: 2, presence: 1, will: 2 }
    skills: { Brawling: 2, Sneaking: 2, Climbing: 2 }
    carries: [Claws]
