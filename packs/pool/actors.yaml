# Those marked as the sample make up the sample fight. A portrait is assets/actors/pool/<name>.svg.
characters:
  Kesh the Wall:
    sample: true
    notes: A retired pit fighter with a small pool and a heavy hand. Few can stand up to his five dice.
    ratings:
      - { stature: 5, agility: 2, power: 4, stamina: 4 }
      - { dexterity: 3, coordination: 2, accuracy: 1, suppleness: 2 }
      - { intellect: 2, cunning: 1, analysis: 1, focus: 2 }
      - { spirit: 2, intuition: 2, presence: 1, will: 2 }
    skills: { Heavy Arms: 3, Brawling: 2, Climbing: 2, Vigilance: 2, Running: 1 }
    carries: [Poleaxe, Sweeping Blow, Healing Draught, Rope]
    money: 12

  Lio Vantry:
    sample: true
    notes: A masked duellist who acts first and often. He has little Health, so save him some dice for defence.
    ratings:
      - { stature: 3, agility: 3, power: 1, stamina: 2 }
      - { dexterity: 4, coordination: 3, accuracy: 3, suppleness: 3 }
      - { intellect: 2, cunning: 2, analysis: 1, focus: 1 }
      - { spirit: 3, intuition: 2, presence: 1, will: 2 }
    skills: { Fencing: 3, Marksmanship: 1, Sneaking: 2, Running: 2, Oratory: 2 }
    carries: [Sabre, Hand Crossbow, Flourish, Lockpicks]
    money: 25

  Doctor Anselm:
    notes: An anatomist who knows just where to put the end of his cane.
    ratings:
      - { stature: 2, agility: 1, power: 1, stamina: 2 }
      - { dexterity: 3, coordination: 2, accuracy: 1, suppleness: 1 }
      - { intellect: 4, cunning: 3, analysis: 4, focus: 3 }
      - { spirit: 3, intuition: 2, presence: 1, will: 3 }
    skills: { Measured Guard: 2, Scholarship: 3, Physic: 3, Tinkering: 2 }
    carries: [Cudgel, Nerve Strike, Healer's Kit, Antidote, Notebook]
    money: 40

  Sister Yara:
    notes: A wandering preacher who has never lost an argument or started a fight.
    ratings:
      - { stature: 3, agility: 2, power: 1, stamina: 2 }
      - { dexterity: 2, coordination: 1, accuracy: 1, suppleness: 2 }
      - { intellect: 2, cunning: 2, analysis: 1, focus: 2 }
      - { spirit: 5, intuition: 3, presence: 3, will: 4 }
    skills: { Inner Fire: 3, Oratory: 3, Vigilance: 2, Physic: 2 }
    carries: [Quarterstaff, Litany of Shelter, Torch, Rations]
    money: 4

foes:
  Dock Bruiser:
    sample: true
    notes: Paid by the hour and in no hurry. He is easy to hit, and takes a great deal of hitting.
    ratings:
      - { stature: 4, agility: 2, power: 3, stamina: 3 }
      - { dexterity: 2, coordination: 2, accuracy: 1, suppleness: 2 }
      - { intellect: 1, cunning: 1, analysis: 1, focus: 1 }
      - { spirit: 2, intuition: 2, presence: 1, will: 2 }
    skills: { Brawling: 2, Climbing: 1 }
    bonuses: { health: 6 }
    carries: [Cudgel, Leg Sweep]
    money: 3

  Cutpurse:
    sample: true
    notes: Hard to lay a hand on, and fights dirty when cornered. One real wound is usually enough.
    ratings:
      - { stature: 2, agility: 2, power: 1, stamina: 2 }
      - { dexterity: 3, coordination: 3, accuracy: 2, suppleness: 3 }
      - { intellect: 2, cunning: 1, analysis: 1, focus: 1 }
      - { spirit: 2, intuition: 1, presence: 1, will: 1 }
    bonuses: { dodge: 5 }
    skills: { Fencing: 2, Sneaking: 2, Running: 2 }
    carries: [Knife, Pocket Sand, Lockpicks]
    money: 9

  Crossbow Sentry:
    notes: Dangerous across a courtyard and much less so once locked in close combat.
    ratings:
      - { stature: 2, agility: 1, power: 1, stamina: 2 }
      - { dexterity: 3, coordination: 2, accuracy: 3, suppleness: 2 }
      - { intellect: 2, cunning: 1, analysis: 1, focus: 2 }
      - { spirit: 2, intuition: 2, presence: 1, will: 2 }
    skills: { Marksmanship: 2, Vigilance: 2 }
    carries: [Hand Crossbow, Knife, Aimed Shot]
    money: 5

  Ash Cultist:
    notes: Certain that everything ends in fire, and keen to help.
    ratings:
      - { stature: 2, agility: 1, power: 1, stamina: 1 }
      - { dexterity: 2, coordination: 2, accuracy: 1, suppleness: 1 }
      - { intellect: 2, cunning: 1, analysis: 1, focus: 2 }
      - { spirit: 3, intuition: 2, presence: 3, will: 3 }
    skills: { Inner Fire: 1, Oratory: 2 }
    carries: [Knife, Cinder Burst, Torch]

  Clockwork Duellist:
    notes: Built to teach fencing and never told that the lesson was over.
    ratings:
      - { stature: 2, agility: 2, power: 2, stamina: 2 }
      - { dexterity: 2, coordination: 2, accuracy: 1, suppleness: 2 }
      - { intellect: 4, cunning: 3, analysis: 3, focus: 3 }
      - { spirit: 1, intuition: 1, presence: 1, will: 1 }
    skills: { Measured Guard: 2 }
    carries: [Sabre, Overwind]

  Canal Ghoul:
    notes: Comes up the steps at low tide and holds on to whatever it catches.
    ratings:
      - { stature: 4, agility: 3, power: 3, stamina: 4 }
      - { dexterity: 2, coordination: 2, accuracy: 1, suppleness: 2 }
      - { intellect: 1, cunning: 1, analysis: 1, focus: 1 }
      - { spirit: 2, intuition: 2, presence: 1, will: 2 }
    skills: { Brawling: 2, Sneaking: 2, Climbing: 2 }
    carries: [Claws, Venom]

  Wharf Rat:
    notes: A minion the size of a terrier. One is a nuisance, and there is never one.
    ratings:
      - { stature: 2, agility: 2, power: 1, stamina: 1 }
      - { dexterity: 2, coordination: 1, accuracy: 1, suppleness: 1 }
      - { intellect: 1, cunning: 1, analysis: 1, focus: 1 }
      - { spirit: 1, intuition: 1, presence: 1, will: 1 }
    skills: { Brawling: 1 }
    carries: [Claws]
    bonuses: { health: -1, dodge: -1 }

  Bargeman:
    notes: Keeps trouble at the far end of his boathook.
    ratings:
      - { stature: 3, agility: 2, power: 2, stamina: 3 }
      - { dexterity: 2, coordination: 1, accuracy: 1, suppleness: 1 }
      - { intellect: 2, cunning: 1, analysis: 1, focus: 2 }
      - { spirit: 2, intuition: 2, presence: 1, will: 2 }
    skills: { Brawling: 1, Climbing: 1 }
    carries: [Boathook]
    money: 4

  Watch Sergeant:
    notes: Worth little alone, and a great deal with three sentries behind her.
    ratings:
      - { stature: 3, agility: 2, power: 3, stamina: 3 }
      - { dexterity: 2, coordination: 2, accuracy: 1, suppleness: 2 }
      - { intellect: 2, cunning: 2, analysis: 1, focus: 2 }
      - { spirit: 3, intuition: 2, presence: 3, will: 2 }
    skills: { Brawling: 2, Oratory: 2, Vigilance: 2 }
    carries: [Sabre, Rallying Cry]
    money: 14

  Masked Poisoner:
    notes: Needs to win only once, and can then afford to wait.
    ratings:
      - { stature: 2, agility: 2, power: 1, stamina: 2 }
      - { dexterity: 4, coordination: 3, accuracy: 3, suppleness: 3 }
      - { intellect: 2, cunning: 2, analysis: 2, focus: 1 }
      - { spirit: 2, intuition: 2, presence: 1, will: 2 }
    skills: { Fencing: 2, Sneaking: 3, Physic: 2 }
    carries: [Knife, Venom, Flash Powder, Antidote]
    money: 30

  Drowned Chorister:
    notes: Still sings the evening service from under the bridge.
    ratings:
      - { stature: 1, agility: 1, power: 1, stamina: 1 }
      - { dexterity: 2, coordination: 2, accuracy: 1, suppleness: 2 }
      - { intellect: 2, cunning: 1, analysis: 1, focus: 2 }
      - { spirit: 4, intuition: 2, presence: 3, will: 4 }
    skills: { Inner Fire: 2 }
    carries: [Claws, Dread Wail]

  Furnace Drake:
    notes: A boss, and a match for four. It sleeps in the foundry flue and resents being woken.
    ratings:
      - { stature: 5, agility: 4, power: 5, stamina: 5 }
      - { dexterity: 3, coordination: 3, accuracy: 1, suppleness: 3 }
      - { intellect: 3, cunning: 2, analysis: 1, focus: 3 }
      - { spirit: 4, intuition: 3, presence: 3, will: 4 }
    skills: { Brawling: 3, Vigilance: 2 }
    carries: [Claws, Fire Breath, Sweeping Blow]
    bonuses: { initiative: 10, health: 14 }
    size: 2
    money: 120
