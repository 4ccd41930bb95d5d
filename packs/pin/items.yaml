# A weapon adds its damage only to harm of its own Type. Ranges are in cells, and a use's cost comes off initiative.
weapons:
  Knife:
    {
      icon: dagger,
      trait: physical,
      damage: 0,
      range: 1,
      price: 2,
      description: More tool than weapon. It cuts a rope in one round.,
    }
  Short Sword:
    { icon: sword, trait: physical, damage: 1, range: 1, price: 10, description: Short enough to swing in a tunnel. }
  Spear:
    {
      icon: spear,
      trait: physical,
      damage: 1,
      range: 2,
      price: 8,
      description: Set the butt in the ground and let a charge do the work.,
    }
  Club: { icon: club, trait: physical, damage: 1, range: 1, price: 1, description: A knot of oak with a handle. }
  Great Axe:
    {
      icon: axe,
      trait: physical,
      damage: 2,
      range: 1,
      price: 25,
      description: "Takes both hands, and all of your attention.",
    }
  Short Bow:
    { icon: bow, trait: physical, damage: 1, range: 12, price: 20, description: Reaches the far side of a chasm. }
  War Bow:
    { icon: bow, trait: physical, damage: 2, range: 12, price: 45, description: It takes an orc's back to draw it. }
  Hooked Blade:
    {
      icon: sword,
      trait: physical,
      damage: 2,
      range: 1,
      price: 30,
      description: Made for catching people who are leaving.,
    }
  Fangs: { icon: fang, trait: physical, damage: 1, range: 1, description: A beast's own weapon. It cannot be dropped. }
  Rending Claws:
    {
      icon: claw,
      trait: physical,
      damage: 2,
      range: 2,
      description: "Each is as long as a sickle, and less well kept.",
    }
  Rune Staff:
    {
      icon: staff,
      trait: mental,
      damage: 1,
      range: 8,
      price: 40,
      description: Gives a hard thought a point to strike with.,
    }
  Bone Rattle:
    {
      icon: rattle,
      trait: mental,
      damage: 2,
      range: 8,
      price: 15,
      description: Its rhythm gets inside the skull and stays.,
    }
  Grave Whisper:
    { icon: eye, trait: mental, damage: 2, range: 6, description: "Your own name, in a voice you had forgotten." }
  Quicksilver Blade:
    icon: sword
    trait: physical
    damage: 1
    range: 1
    price: 150
    description: It is out of the scabbard before you have made up your mind.
    effects: { Quicksilver: { bonuses: { physicalInitiative: 2 } } }

specials:
  Sweeping Spear:
    icon: spear
    description: One wide swing of the shaft, at shin height.
    use:
      {
        roll: physicalStrength,
        resist: physicalResponse,
        targets: several,
        count: 2,
        range: 2,
        damage: 3,
        limit: fight,
        charges: 1,
      }
  Pocket Sand:
    icon: sand
    description: A fistful in the eyes, and a jab while they are shut.
    use: { roll: physicalAgility, resist: physicalResponse, range: 2, damage: 2, limit: fight, charges: 1 }
    gives: { Sand in the Eyes: { conditions: [blinded], rounds: 2 } }
  Mighty Sinews:
    icon: sinews
    description: A moment's flexing, a bellow, and then something breaks.
    use: { targets: self, limit: fight, charges: 1 }
    gives: { Mighty Sinews: { ratings: { physicalStrength: 2 }, bonuses: { counters: 1 }, rounds: 3 } }
  Levitate:
    icon: feather
    description: Mental Agility shapes the spell, and Mental Strength carries the caster's weight.
    use: { roll: mentalComplex, targets: self }
    gives: { Levitating: { bonuses: { move: 3, responses: 1 }, rounds: 2 } }
  Fireball:
    icon: flame
    description: Slow to cast, and no respecter of friends.
    use:
      {
        cost: 2,
        roll: mentalStrength,
        resist: physicalResponse,
        targets: burst,
        radius: 1,
        count: 3,
        range: 8,
        damage: d4+1,
        limit: rest,
        charges: 1,
      }
  Ward:
    icon: ward
    description: A ring of pale letters that turns blows and curses alike.
    use: { range: 6, limit: fight, charges: 1 }
    gives: { Ward: { conditions: [shielded], rounds: 2 } }
  Quicken:
    icon: hourglass
    description: For a few breaths, everyone else seems to be wading.
    use: { range: 6, limit: rest, charges: 2 }
    gives: { Quickened: { conditions: [hasted], rounds: 3 } }
  Mend:
    icon: heart
    description: Talks a wound into closing. It takes some persuading.
    use: { cost: 1, range: 1, healing: d6+1, limit: rest, charges: 2 }
  Fire Breath:
    icon: breath
    description: A long breath in, which is all the warning there is.
    use:
      {
        cost: 1,
        roll: physicalStrength,
        resist: physicalResponse,
        targets: several,
        count: 3,
        range: 6,
        damage: d4+2,
        limit: fight,
        charges: 2,
      }
  Venom:
    icon: venom
    description: The bite is nothing. The next three rounds are.
    use: { roll: physicalAgility, resist: physicalResponse, range: 1 }
    gives: { Venom: { conditions: [poisoned], rounds: 3, damage: 1 } }
  Bowl Over:
    icon: charge
    description: Head down, shoulder first.
    use: { roll: physicalStrength, resist: physicalResponse, range: 1, damage: 4, limit: fight, charges: 1 }
    gives: { Bowled Over: { conditions: [prone], rounds: 2 } }
  Mind Assault:
    icon: eye
    description: Someone else's thoughts, pushing in from the shadows.
    use:
      { roll: mentalStrength, resist: mentalEndurance, range: 10, damage: 3, track: mental, limit: fight, charges: 1 }
    gives: { Disoriented: { conditions: [stunned], rounds: 2 } }
  Barbed Arrow:
    icon: bow
    description: It goes in more easily than it comes out.
    use: { roll: physicalAgility, resist: physicalResponse, range: 12, damage: 2, limit: fight, charges: 1 }
    gives: { Bleeding: { rounds: 2, damage: 1 } }
  War Cry:
    icon: horn
    description: Everyone who hears it remembers what they came for.
    use: { targets: several, count: 4, range: 8, limit: fight, charges: 1 }
    gives: { War Cry: { bonuses: { actions: 1 }, rounds: 3 } }
  Dread Wail:
    icon: wail
    description: The sound of a very long fall.
    use:
      {
        cost: 1,
        roll: mentalStrength,
        resist: mentalResponse,
        targets: several,
        count: 3,
        range: 6,
        damage: 2,
        track: mental,
        limit: fight,
        charges: 1,
      }
  Regeneration:
    icon: heart
    description: Its wounds close while you watch.
    effects: { Regeneration: { healing: 1 } }

gear:
  Healing Draught:
    icon: flask
    price: 25
    description: Tastes of pond, and works at once.
    use: { range: 1, healing: d4+2, limit: quantity }
  Healer's Kit:
    icon: kit
    price: 15
    description: "Bandages, a curved needle and a bottle of something that stings."
    use: { cost: 2, range: 1, healing: 3, removes: [poisoned, Bleeding], limit: rest, charges: 2 }
  Smelling Salts:
    icon: vial
    price: 10
    description: Brings a wandering mind back at a run.
    use: { range: 1, healing: d4+1, track: mental, removes: [stunned], limit: quantity }
  Fire Pot:
    icon: flame
    price: 30
    description: A clay jar of pitch with a short wick. Throw it promptly.
    use:
      {
        roll: physicalAgility,
        resist: physicalResponse,
        targets: burst,
        radius: 1,
        count: 3,
        range: 6,
        damage: d4+1,
        limit: quantity,
      }
  Ring of Strength:
    icon: ring
    price: 200
    description: Plain iron, and heavier than it looks.
    effects: { Ring of Strength: { ratings: { physicalStrength: 1 } } }
  Cloak of Turning:
    icon: cloak
    price: 180
    description: Whatever is aimed at its wearer arrives a little to the left.
    effects: { Cloak of Turning: { bonuses: { responses: 1 } } }
