# Those marked as the sample make up the sample fight. A portrait is assets/actors/pin/<name>.svg.
characters:
  Larry:
    sample: true
    notes: A gate guard who took a wrong turn. When charged he sets his spear, even if it costs him his plan.
    ratings:
      - { physicalStrength: 4, physicalAgility: 2, physicalEndurance: 3 }
      - { mentalStrength: 2, mentalAgility: 2, mentalEndurance: 2 }
    carries: [Spear, Sweeping Spear, Rope, Rations]

  Nimbleknees:
    sample: true
    notes: Usually first to move and never where the blow lands. He would rather press on than fight back.
    ratings:
      - { physicalStrength: 2, physicalAgility: 5, physicalEndurance: 2 }
      - { mentalStrength: 1, mentalAgility: 3, mentalEndurance: 2 }
    carries: [Short Sword, Pocket Sand, Healing Draught, Lockpicks, Torch]

  Quintilius:
    sample: true
    notes: A wizard with a spell for everything, given one quiet round. Dodging an arrow locks him out of casting it.
    ratings:
      - { physicalStrength: 1, physicalAgility: 2, physicalEndurance: 2 }
      - { mentalStrength: 4, mentalAgility: 3, mentalEndurance: 3 }
    carries: [Rune Staff, Knife, Levitate, Fireball, Ward, Notebook]

  Crumb:
    sample: true
    notes: A barbarian with mighty sinews. His mind is small, but nobody else is getting in.
    ratings:
      - { physicalStrength: 5, physicalAgility: 2, physicalEndurance: 3 }
      - { mentalStrength: 1, mentalAgility: 1, mentalEndurance: 3 }
    carries: [Great Axe, Mighty Sinews, Rations, Healer's Kit]

foes:
  Orc Charger:
    sample: true
    notes: Unusually fast. Runs at the nearest enemy and trusts the axe with the rest. Open with a charge at Larry.
    ratings:
      - { physicalStrength: 5, physicalAgility: 2, physicalEndurance: 2 }
      - { mentalStrength: 1, mentalAgility: 1, mentalEndurance: 2 }
    bonuses: { physicalInitiative: 3 }
    carries: [Great Axe, Bowl Over]

  Orc Skirmisher:
    sample: true
    notes: Cuts off whoever looks about to get away. Open by trying to stop Nimbleknees.
    ratings:
      - { physicalStrength: 2, physicalAgility: 4, physicalEndurance: 2 }
      - { mentalStrength: 1, mentalAgility: 2, mentalEndurance: 2 }
    carries: [Hooked Blade]

  Orc Archer:
    sample: true
    notes: Shoots at anyone who starts chanting. Open with an arrow at Quintilius.
    ratings:
      - { physicalStrength: 2, physicalAgility: 3, physicalEndurance: 2 }
      - { mentalStrength: 1, mentalAgility: 2, mentalEndurance: 2 }
    carries: [War Bow, Knife, Barbed Arrow]

  Witch Doctor:
    sample: true
    notes: Stays behind the warriors and attacks the mind. Open by hexing Crumb, who then cannot roll to leap.
    ratings:
      - { physicalStrength: 1, physicalAgility: 2, physicalEndurance: 2 }
      - { mentalStrength: 4, mentalAgility: 3, mentalEndurance: 2 }
    carries: [Bone Rattle, Mind Assault]

  Cave Wolf:
    notes: Fast enough to pin almost anyone. It has no answer to a mental attack.
    ratings:
      - { physicalStrength: 2, physicalAgility: 4, physicalEndurance: 1 }
      - { mentalStrength: 1, mentalAgility: 1, mentalEndurance: 1 }
    carries: [Fangs]

  Whispering Shade:
    notes: What is left of someone who missed the jump. It wants company at the bottom.
    ratings:
      - { physicalStrength: 1, physicalAgility: 3, physicalEndurance: 2 }
      - { mentalStrength: 3, mentalAgility: 2, mentalEndurance: 2 }
    carries: [Grave Whisper, Dread Wail]

  Goblin Runt:
    notes: A minion. One good blow ends it, but each one that pins you uses up a response.
    ratings:
      - { physicalStrength: 1, physicalAgility: 3, physicalEndurance: 1 }
      - { mentalStrength: 1, mentalAgility: 2, mentalEndurance: 1 }
    bonuses: { physical: -1, mental: -1 }
    carries: [Knife]

  Ledge Spider:
    notes: Bites once, and waits for the venom to do the rest.
    ratings:
      - { physicalStrength: 2, physicalAgility: 4, physicalEndurance: 2 }
      - { mentalStrength: 1, mentalAgility: 1, mentalEndurance: 2 }
    carries: [Fangs, Venom]

  Goblin Firestarter:
    notes: Has a pot of burning pitch, and no plan for afterwards.
    ratings:
      - { physicalStrength: 1, physicalAgility: 3, physicalEndurance: 2 }
      - { mentalStrength: 2, mentalAgility: 2, mentalEndurance: 1 }
    carries: [Knife, Fire Pot]

  Orc Warlord:
    notes: Opens with a war cry, and is worth pinning before he can.
    ratings:
      - { physicalStrength: 5, physicalAgility: 3, physicalEndurance: 4 }
      - { mentalStrength: 3, mentalAgility: 2, mentalEndurance: 3 }
    bonuses: { counters: 1 }
    carries: [Great Axe, War Cry]

  Bridge Troll:
    size: 2
    notes: Heals faster than one sword can cut. Its mind is the soft part.
    ratings:
      - { physicalStrength: 6, physicalAgility: 1, physicalEndurance: 5 }
      - { mentalStrength: 1, mentalAgility: 1, mentalEndurance: 3 }
    carries: [Club, Bowl Over, Regeneration]

  Chasm Wyrm:
    size: 2
    notes: A boss, and a match for four. It strikes back at everyone who pins it, so lock it into one Type and attack the other.
    ratings:
      - { physicalStrength: 7, physicalAgility: 4, physicalEndurance: 4 }
      - { mentalStrength: 4, mentalAgility: 3, mentalEndurance: 5 }
    bonuses: { counters: 3 }
    carries: [Rending Claws, Fire Breath]
