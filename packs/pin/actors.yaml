# Those marked as the sample make up the sample fight. A portrait is assets/actors/pin/<name>.svg.
characters:
  Larry:
    sample: true
    notes: A gate guard who took a wrong turn. When charged he sets his spear, even if it costs him his plan.
    ratings:
      - { physicalStrength: 4, physicalAgility: 2, physicalEndurance: 3 }
      - { mentalStrength: 2, mentalAgility: 2, mentalEndurance: 2 }
    carries: [Spear, Rope, Rations]

  Nimbleknees:
    sample: true
    notes: Usually first to move and never where the blow lands. He would rather press on than fight back.
    ratings:
      - { physicalStrength: 2, physicalAgility: 5, physicalEndurance: 2 }
      - { mentalStrength: 1, mentalAgility: 3, mentalEndurance: 2 }
    carries: [Short Sword, Lockpicks, Torch]

  Quintilius:
    sample: true
    notes: A wizard with a spell for everything, given one quiet round. Dodging an arrow locks him out of casting it.
    ratings:
      - { physicalStrength: 1, physicalAgility: 2, physicalEndurance: 2 }
      - { mentalStrength: 4, mentalAgility: 3, mentalEndurance: 3 }
    carries: [Rune Staff, Knife, Notebook]

  Crumb:
    sample: true
    notes: The company's cook, broad and hard to hurry. Little gets through to him by either road.
    ratings:
      - { physicalStrength: 3, physicalAgility: 2, physicalEndurance: 4 }
      - { mentalStrength: 1, mentalAgility: 2, mentalEndurance: 3 }
    carries: [Club, Rations, Healer's Kit]

foes:
  Orc Charger:
    sample: true
    notes: Runs at the nearest enemy and trusts the axe with the rest. Open with a charge at Larry.
    ratings:
      - { physicalStrength: 4, physicalAgility: 2, physicalEndurance: 2 }
      - { mentalStrength: 1, mentalAgility: 1, mentalEndurance: 2 }
    carries: [Great Axe]

  Orc Skirmisher:
    sample: true
    notes: Cuts off whoever looks about to get away. Open by trying to stop Nimbleknees.
    ratings:
      - { physicalStrength: 2, physicalAgility: 4, physicalEndurance: 2 }
      - { mentalStrength: 1, mentalAgility: 2, mentalEndurance: 2 }
    carries: [Short Sword]

  Orc Archer:
    sample: true
    notes: Shoots at anyone who starts chanting. Open with an arrow at Quintilius.
    ratings:
      - { physicalStrength: 2, physicalAgility: 3, physicalEndurance: 2 }
      - { mentalStrength: 1, mentalAgility: 2, mentalEndurance: 2 }
    carries: [Short Bow, Knife]

  Witch Doctor:
    sample: true
    notes: Stays behind the warriors and attacks the mind. Open by hexing Crumb, who then cannot roll to leap.
    ratings:
      - { physicalStrength: 1, physicalAgility: 2, physicalEndurance: 2 }
      - { mentalStrength: 4, mentalAgility: 3, mentalEndurance: 2 }
    carries: [Bone Rattle]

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
    carries: [Grave Whisper]
