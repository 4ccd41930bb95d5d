# Those marked as the sample make up the sample fight. A portrait is assets/actors/keep/<name>.svg.
characters:
  Maren Holt:
    sample: true
    notes: A knight without a lord. She strikes twice and keeps her last action point for a Parry.
    ratings:
      - { strength: 4, dexterity: 2, toughness: 3, knowledge: 2, wisdom: 2, style: 2 }
    skills: { Athletics: 2, Wrestling: 3, Endurance: 2, Bravado: 1 }
    carries: [Sword, Mail Shirt, Heater Shield, Rations]

  Tamsin Reed:
    sample: true
    notes: A forest warden who likes to Ready an arrow and let the enemy walk into it.
    ratings:
      - { strength: 2, dexterity: 4, toughness: 2, knowledge: 2, wisdom: 3, style: 2 }
    skills: { Stealth: 2, Notice: 2, Survival: 3, Acrobatics: 1 }
    carries: [Bow, Dagger, Leather Jack, Rope]

  Brother Odo:
    notes: A monk who gave up soldiering, mostly. He is easy to hit and takes a long time to notice.
    ratings:
      - { strength: 3, dexterity: 1, toughness: 4, knowledge: 3, wisdom: 3, style: 1 }
    skills: { Lore: 2, Medicine: 3, Endurance: 2, Wrestling: 1 }
    carries: [Spear, Mail Shirt, Healer's Kit, Notebook]

  Isaude Vane:
    notes: A duellist whose insults do half the work. A taunt strips a foe's guard for the whole side.
    ratings:
      - { strength: 1, dexterity: 4, toughness: 2, knowledge: 2, wisdom: 2, style: 4 }
    skills: { Bravado: 3, Persuasion: 2, Acrobatics: 2, Thievery: 1 }
    carries: [Rapier, Buckler, Leather Jack, Lockpicks]

foes:
  Bandit:
    sample: true
    notes: Collects a toll on a bridge that he does not own. He parries once he has been hurt.
    ratings:
      - { strength: 3, dexterity: 2, toughness: 2, knowledge: 1, wisdom: 1, style: 2 }
    skills: { Wrestling: 1, Bravado: 1 }
    carries: [Sword, Leather Jack, Torch]

  Poacher:
    sample: true
    notes: Shoots from the hedge and has no wish to be found there.
    ratings:
      - { strength: 1, dexterity: 4, toughness: 2, knowledge: 1, wisdom: 2, style: 1 }
    skills: { Stealth: 2, Survival: 1 }
    carries: [Bow, Dagger]

  Goblin Cutter:
    notes: Brave in threes. Alone it spends its action points on leaving.
    ratings:
      - { strength: 1, dexterity: 3, toughness: 1, knowledge: 1, wisdom: 1, style: 1 }
    skills: { Stealth: 2, Thievery: 2 }
    carries: [Dagger]

  Skeleton Guard:
    notes: Still holds a door that fell down long ago. It never pursues.
    ratings:
      - { strength: 2, dexterity: 1, toughness: 2, knowledge: 1, wisdom: 1, style: 1 }
    skills: { Notice: 1 }
    carries: [Mace, Leather Jack, Buckler]

  Wild Boar:
    notes: Moves once, attacks twice and does not parry.
    ratings:
      - { strength: 3, dexterity: 2, toughness: 3, knowledge: 1, wisdom: 2, style: 1 }
    skills: { Athletics: 2 }
    carries: [Tusks]

  Hedge Knight:
    notes: Leads bandits for want of better offers. Nearly a match for one character.
    ratings:
      - { strength: 3, dexterity: 1, toughness: 3, knowledge: 1, wisdom: 2, style: 2 }
    skills: { Wrestling: 2, Bravado: 2 }
    carries: [Mace, Mail Shirt]
