skills:
  Climbing: { icon: mountain, trait: stature, description: "Get up a wall, a mast or a cliff." }
  Running: { icon: feather, trait: stature, description: Win a race or get clear of a fight. }
  Sneaking: { icon: mask, trait: dexterity, description: Reach someone while they are still unaware. }
  Tinkering: { icon: key, trait: dexterity, description: "Coax locks, traps and clockwork." }
  Scholarship: { icon: book, trait: intellect, description: Know the answer or where it is shelved. }
  Physic: { icon: flask, trait: intellect, description: Set a bone or mix an antidote. }
  Oratory: { icon: speech, trait: spirit, description: Carry a crowd or win a debate. }
  Vigilance: { icon: eye, trait: spirit, description: Feel trouble coming before it shows. }

# A style attacks with its trait's Effective talent and defends with its Defence talent.
styles:
  Brawling:
    { icon: fist, trait: stature, description: "Fists, knees and furniture. Attack with Power, defend with Stamina." }
  Heavy Arms:
    {
      icon: axe,
      trait: stature,
      damage: 1,
      description: "Few blows, all meant, and each wound costs 1 more. Attack with Power, defend with Stamina.",
    }
  Fencing:
    { icon: rapier, trait: dexterity, description: "Point and footwork. Attack with Accuracy, defend with Suppleness." }
  Marksmanship:
    {
      icon: target,
      trait: dexterity,
      ranged: true,
      description: "Breathe out, then loose. Attack with Accuracy, defend with Suppleness.",
    }
  Measured Guard:
    { icon: compass, trait: intellect, description: "A fight as geometry. Attack with Analysis, defend with Focus." }
  Inner Fire:
    {
      icon: flame,
      trait: spirit,
      description: "Conviction with a weapon in it. Attack with Presence, defend with Will.",
    }

weapons:
  Claws: { icon: claw, damage: 0, description: No better than bare hands but far less pleasant. }
  Knife: { icon: dagger, damage: 1, price: 2, description: One-handed and easy to hide. }
  Sabre: { icon: sword, damage: 1, price: 15, description: A light one-handed blade with a wide guard. }
  Cudgel: { icon: club, damage: 1, price: 1, description: One-handed. A weighted cane counts the same. }
  Quarterstaff: { icon: staff, damage: 2, price: 1, description: Two-handed. Nobody asks a traveller to hand it in. }
  Poleaxe: { icon: axe, damage: 2, price: 20, description: "Two-handed, with a blade, a hook and a spike." }
  Boathook:
    { icon: spear, damage: 1, range: 2, price: 3, description: "It reaches two cells, and from there locks nobody." }
  Hand Crossbow:
    {
      icon: crossbow,
      damage: 1,
      ranged: true,
      range: 8,
      price: 25,
      description: One-handed. It cannot be shot while you are locked.,
    }
  Longbow:
    {
      icon: bow,
      damage: 2,
      ranged: true,
      range: 20,
      price: 30,
      description: Two-handed. It counts as unarmed in defence.,
    }
  Singing Rapier:
    icon: rapier
    damage: 1
    price: 150
    description: It hums a moment before the other blade moves.
    effects: { Forewarned: { bonuses: { attack: 1, defence: 2 } } }

gear:
  Healing Draught:
    icon: flask
    price: 12
    description: Bitter, warm and quick. Drink it, or hold it to a friend's lips.
    use: { limit: quantity, cost: 1, healing: 3 }
  Healer's Kit:
    icon: kit
    price: 10
    description: Bandages, a curved needle and a bottle of something that stings. It needs a steady Analysis roll.
    use: { limit: rest, charges: 3, cost: 0, roll: analysis, healing: 2 }
  Antidote:
    icon: vial
    price: 8
    description: Charcoal and milk thistle. It ends any poison.
    use: { limit: quantity, cost: 1, removes: [poisoned] }
  Flash Powder:
    icon: flame
    quantity: 2
    price: 10
    description: A twist of paper. Throw it, and look away.
    use: { limit: quantity, cost: 0, roll: accuracy, resist: focus, targets: burst, radius: 1, count: 2, range: 5 }
    gives: { Dazzled: { conditions: [blinded], rounds: 2 } }
  Quicksilver Tonic:
    icon: vial
    price: 20
    description: The world slows down, and your teeth ache for a week.
    use: { limit: quantity, cost: 1, targets: self }
    gives: { Quicksilver: { conditions: [hasted], rounds: 3 } }
  Ring of Stature:
    icon: ring
    price: 200
    description: Iron, and too heavy for its size. Its wearer gains 1 Stature and 1 Power.
    effects: { Giant's Frame: { ratings: { stature: 1, power: 1 } } }
  Eelskin Cloak:
    icon: cloak
    price: 90
    description: Blades slide off it. It gives 2 more Dodge Points.
    effects: { Slippery: { bonuses: { dodge: 2 } } }

# A use's cost is in pool dice, beyond any that it rolls.
specials:
  Fire Breath:
    icon: breath
    description: A sheet of flame that takes in up to three foes.
    use:
      {
        limit: fight,
        charges: 2,
        cost: 1,
        roll: power,
        resist: defence,
        targets: several,
        count: 3,
        range: 4,
        damage: 2,
      }
  Venom:
    icon: venom
    description: A scratch is enough. It burns for three rounds.
    use: { limit: none, cost: 1, roll: blow, resist: stamina, range: 1 }
    gives: { Venom: { conditions: [poisoned], rounds: 3, damage: 1 } }
  Sweeping Blow:
    icon: axe
    description: One wide swing at two foes who stand too close.
    use: { limit: fight, cost: 1, roll: blow, resist: defence, targets: several, count: 2, range: 1, damage: 1 }
  Flourish:
    icon: rapier
    description: A spin of the cloak, and the other blade is looking in the wrong place.
    use: { limit: fight, cost: 0, roll: blow, resist: focus, range: 1 }
    gives: { Wrong-footed: { bonuses: { attack: -3, defence: -3 }, rounds: 2 } }
  Nerve Strike:
    icon: compass
    description: Two fingers, an inch below the collarbone.
    use: { limit: fight, charges: 2, cost: 0, roll: analysis, resist: stamina, range: 1 }
    gives: { Numbed: { conditions: [stunned], rounds: 2 } }
  Litany of Shelter:
    icon: ward
    description: Old words that two friends can stand behind.
    use: { limit: fight, cost: 2, targets: several, count: 2, range: 4 }
    gives: { Sheltered: { conditions: [shielded], rounds: 2 } }
  Second Wind:
    icon: heart
    description: A step back and one long breath.
    use: { limit: fight, cost: 2, targets: self, healing: 3, track: dodge }
  Leg Sweep:
    icon: fist
    description: Not in any manual, and it works.
    use: { limit: fight, cost: 0, roll: blow, resist: agility, range: 1 }
    gives: { Floored: { conditions: [prone], rounds: 2 } }
  Pocket Sand:
    icon: sand
    description: A handful of grit, kept for the purpose.
    use: { limit: fight, cost: 1, roll: accuracy, resist: suppleness, range: 2 }
    gives: { Gritty Eyes: { conditions: [blinded], rounds: 1 } }
  Aimed Shot:
    icon: target
    description: A slow shot at the gap in someone's guard.
    use: { limit: fight, cost: 1, roll: shot, resist: defence, range: 10, damage: 2 }
  Cinder Burst:
    icon: flame
    description: A fistful of ash that remembers being fire. It spares nobody near.
    use:
      {
        limit: fight,
        cost: 1,
        roll: presence,
        resist: suppleness,
        targets: burst,
        radius: 1,
        count: 2,
        range: 6,
        damage: 1d3,
      }
  Dread Wail:
    icon: wail
    description: The sound of everyone who ever drowned here.
    use: { limit: fight, cost: 1, roll: presence, resist: will, targets: several, count: 3, range: 5 }
    gives: { Dread: { conditions: [stunned], rounds: 2 } }
  Overwind:
    icon: hourglass
    description: The key turns by itself, and the ticking quickens.
    use: { limit: fight, cost: 1, targets: self }
    gives: { Overwound: { conditions: [hasted], rounds: 2 } }
  Rallying Cry:
    icon: horn
    description: Threats, mostly, but they put heart into up to three friends.
    use: { limit: fight, cost: 1, targets: several, count: 3, range: 6 }
    gives: { Rallied: { bonuses: { attack: 2 }, rounds: 2 } }
