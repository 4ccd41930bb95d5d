# Those marked as the sample make up the sample fight. A portrait is assets/actors/keep/<name>.svg.
# Every character has an attack score of 5 and Defence 8, and every foe 4 or 5 and 8 or 9, so a hit is 50% or 67%.
characters:
  Maren Holt:
    sample: true
    notes: A knight without a lord. She strikes twice and keeps her last action point for a Parry.
    ratings:
      - { strength: 4, dexterity: 2, toughness: 3, knowledge: 2, wisdom: 2, style: 2 }
    money: 12
    skills: { Athletics: 2, Wrestling: 3, Endurance: 2, Bravado: 1 }
    carries: [Sword, Mail Shirt, Heater Shield, Rations, Shield Bash, Healing Draught]

  Tamsin Reed:
    sample: true
    notes: A forest warden who likes to Ready an arrow and let the enemy walk into it.
    ratings:
      - { strength: 2, dexterity: 4, toughness: 2, knowledge: 2, wisdom: 3, style: 2 }
    money: 8
    skills: { Stealth: 2, Notice: 2, Survival: 3, Acrobatics: 1 }
    carries: [Bow, Dagger, Leather Jack, Rope, Volley, Healing Draught]

  Brother Odo:
    notes: A monk who gave up soldiering, mostly. He takes a long time to notice being hit.
    ratings:
      - { strength: 3, dexterity: 1, toughness: 4, knowledge: 3, wisdom: 3, style: 1 }
    money: 3
    skills: { Lore: 2, Medicine: 3, Endurance: 2, Wrestling: 1 }
    carries: [Spear, Mail Shirt, Healer's Kit, Notebook, Mending Prayer]

  Isaude Vane:
    notes: A duellist whose insults do half the work. A taunt strips a foe's guard for the whole side.
    ratings:
      - { strength: 1, dexterity: 4, toughness: 2, knowledge: 2, wisdom: 2, style: 4 }
    money: 25
    skills: { Bravado: 3, Persuasion: 2, Acrobatics: 2, Thievery: 1 }
    carries: [Rapier, Buckler, Leather Jack, Lockpicks, Cutting Remark]

foes:
  Bandit:
    sample: true
    notes: Collects a toll on a bridge that he does not own, and keeps a pocket full of sand.
    ratings:
      - { strength: 3, dexterity: 3, toughness: 3, knowledge: 1, wisdom: 1, style: 2 }
    money: 6
    skills: { Wrestling: 1, Bravado: 1 }
    carries: [Sword, Leather Jack, Torch, Dirty Trick]

  Poacher:
    sample: true
    notes: Shoots from the hedge and has no wish to be found there.
    ratings:
      - { strength: 1, dexterity: 3, toughness: 3, knowledge: 1, wisdom: 2, style: 1 }
    money: 4
    skills: { Stealth: 2, Survival: 1 }
    carries: [Bow, Dagger, Leather Jack, Barbed Arrow]

  Goblin Cutter:
    notes: A minion, with two action points and little Health. Brave in threes. Alone it spends both on leaving.
    ratings:
      - { strength: 1, dexterity: 3, toughness: 1, knowledge: 1, wisdom: 1, style: 1 }
    bonuses: { actionPoints: -1 }
    money: 1
    skills: { Stealth: 2, Thievery: 2 }
    carries: [Dagger, Leather Jack]

  Skeleton Guard:
    notes: Still holds a door that fell down long ago.
    ratings:
      - { strength: 3, dexterity: 1, toughness: 2, knowledge: 1, wisdom: 1, style: 1 }
    skills: { Notice: 1 }
    carries: [Sword, Mail Shirt, Buckler]

  Wild Boar:
    notes: Bowls over the nearest person, and then makes use of it.
    ratings:
      - { strength: 4, dexterity: 2, toughness: 3, knowledge: 1, wisdom: 2, style: 1 }
    skills: { Athletics: 2 }
    carries: [Tusks, Thick Hide, Bowl Over]

  Hedge Knight:
    notes: Leads bandits for want of better offers. A match for one character.
    ratings:
      - { strength: 4, dexterity: 1, toughness: 3, knowledge: 1, wisdom: 2, style: 2 }
    money: 15
    skills: { Wrestling: 2, Bravado: 2 }
    carries: [Mace, Plate Harness, Second Wind]

  Grey Wolf:
    notes: Fast enough to reach the archer, and seldom alone.
    ratings:
      - { strength: 3, dexterity: 4, toughness: 2, knowledge: 1, wisdom: 3, style: 1 }
    bonuses: { move: 2, armour: 1 }
    skills: { Notice: 3, Stealth: 1 }
    carries: [Fangs, Bowl Over]

  Marsh Spider:
    notes: The size of a calf. It webs, it bites, and then it has all evening.
    ratings:
      - { strength: 2, dexterity: 4, toughness: 3, knowledge: 1, wisdom: 2, style: 1 }
    bonuses: { armour: 1 }
    skills: { Stealth: 3 }
    carries: [Fangs, Venom, Web]

  Fen Witch:
    notes: Sells cures for what she has caused. Do not stand close together.
    ratings:
      - { strength: 1, dexterity: 3, toughness: 2, knowledge: 4, wisdom: 4, style: 2 }
    money: 10
    skills: { Lore: 3, Medicine: 2 }
    carries: [Dagger, Warding Charm, Fireball, Quicken, Antidote]

  Barrow Wight:
    notes: A dead king who still expects people to kneel. His cold goes through any armour.
    ratings:
      - { strength: 4, dexterity: 2, toughness: 5, knowledge: 2, wisdom: 3, style: 3 }
    money: 40
    skills: { Bravado: 2 }
    carries: [Sword, Mail Shirt, Grave Chill]

  Bridge Troll:
    notes: A match for two characters. Its wounds close as you watch, so finish what you start.
    ratings:
      - { strength: 5, dexterity: 1, toughness: 6, knowledge: 1, wisdom: 1, style: 1 }
    size: 2
    money: 30
    skills: { Wrestling: 2 }
    carries: [Great Axe, Troll Hide, Cleave]

  Ember Drake:
    notes: A boss, and a hard fight for four characters. It has four action points, and breathes first.
    ratings:
      - { strength: 5, dexterity: 3, toughness: 5, knowledge: 3, wisdom: 4, style: 4 }
    bonuses: { health: 65, actionPoints: 1 }
    size: 2
    money: 200
    skills: { Notice: 2, Bravado: 2 }
    carries: [Claws, Thick Hide, Fire Breath]
