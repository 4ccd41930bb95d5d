skills:
  Athletics: { icon: mountain, trait: strength, description: "Climb, swim, leap and shoulder a door." }
  Wrestling:
    { icon: fist, trait: strength, description: "Trip, shove or hold someone. The usual skill for a rough manoeuvre." }
  Acrobatics: { icon: feather, trait: dexterity, description: "Balance, tumble and land on your feet." }
  Stealth: { icon: mask, trait: dexterity, description: Move unheard and stay unseen. Usually opposed by Notice. }
  Thievery: { icon: key, trait: dexterity, description: Open a lock or empty a pocket. }
  Endurance: { icon: heart, trait: toughness, description: "Keep going through cold, hunger and poison." }
  Lore: { icon: book, trait: knowledge, description: "Recall a history, a coat of arms or a monster's habits." }
  Medicine: { icon: flask, trait: knowledge, description: Bind a wound or name a sickness. }
  Notice: { icon: eye, trait: wisdom, description: "Spot the ambush, the loose stone or the lie." }
  Survival: { icon: torch, trait: wisdom, description: "Track, forage and find the way." }
  Persuasion: { icon: speech, trait: style, description: Bring someone round with charm or a fair offer. }
  Bravado:
    { icon: crown, trait: style, description: "Taunt, feint or stare down. The usual skill for a showy manoeuvre." }

# A weapon's rating is its attack bonus. From Strength 3 up, its wielder adds to its damage.
weapons:
  Dagger: { icon: dagger, trait: dexterity, rating: 1, damage: 1, price: 2, description: Quick and easy to hide. }
  Rapier:
    {
      icon: rapier,
      trait: dexterity,
      rating: 1,
      damage: 2,
      price: 15,
      description: Rewards a quick wrist over a strong arm.,
    }
  Sword:
    {
      icon: sword,
      trait: strength,
      rating: 1,
      damage: 2,
      price: 12,
      description: "One-handed, and best with a shield.",
    }
  Mace:
    {
      icon: club,
      trait: strength,
      rating: 0,
      damage: 2,
      price: 5,
      description: Needs little training and no sharpening.,
    }
  Cudgel: { icon: club, trait: strength, rating: 1, damage: 1, price: 1, description: Grows on trees. }
  Spear:
    {
      icon: spear,
      trait: strength,
      rating: 2,
      damage: 2,
      range: 2,
      price: 6,
      description: Held in both hands. It reaches past a friend.,
    }
  Great Axe:
    {
      icon: axe,
      trait: strength,
      rating: 0,
      damage: 3,
      price: 14,
      description: Two-handed. Slow to land and terrible when it does.,
    }
  Bow:
    {
      icon: bow,
      trait: dexterity,
      rating: 1,
      damage: 2,
      ranged: true,
      range: 12,
      price: 10,
      description: An arrow can be dodged but not parried.,
    }
  Crossbow:
    {
      icon: crossbow,
      trait: dexterity,
      rating: 1,
      damage: 6,
      cost: 2,
      ranged: true,
      range: 16,
      price: 25,
      description: Winding it and shooting take 2 action points.,
    }
  Tusks: { icon: fang, trait: strength, rating: 0, damage: 2, description: A beast's own weapon. It cannot be dropped. }
  Fangs:
    { icon: fang, trait: dexterity, rating: 0, damage: 2, description: A beast's own weapon. It cannot be dropped. }
  Claws: { icon: claw, trait: strength, rating: 0, damage: 2, description: Each is as long as a sickle. }

armour:
  Leather Jack: { icon: jerkin, rating: 1, price: 8, description: Boiled leather over quilting. }
  Mail Shirt: { icon: mail, rating: 2, price: 40, description: Turns an edge and rusts in the rain. }
  Plate Harness: { rating: 3, price: 300, description: Costs as much as a farm and takes a friend to put on. }
  Thick Hide: { icon: jerkin, rating: 2, description: "Bristles, scales or plain stubbornness." }
  Troll Hide:
    icon: jerkin
    rating: 2
    effects: { Regrowth: { healing: 2 } }
    description: Its owner regains 2 Health at the end of each round.

shields:
  Buckler: { icon: buckler, price: 4, description: A fist-sized shield that hangs from a belt. Adds 1 to Parry. }
  Heater Shield: { price: 7, description: Limewood and painted hide. Adds 1 to Parry. }

gear:
  Healing Draught:
    icon: flask
    price: 20
    use: { cost: 1, limit: quantity, healing: 2d6 }
    description: Tastes of iron and mint. Drink it, or pour it into a neighbour.
  Healer's Kit:
    icon: kit
    price: 10
    use: { cost: 2, limit: rest, charges: 3, roll: knowledge, healing: d6 + 2, removes: [Bleeding] }
    description: Bandages, a curved needle and a bottle of something that stings. It takes a Knowledge roll of 15.
  Antidote:
    icon: vial
    price: 8
    use: { cost: 1, limit: quantity, removes: [poisoned] }
    description: Charcoal and vinegar. Only just better than the poison.
  Fire Pot:
    icon: flame
    price: 12
    use: { cost: 1, limit: quantity, roll: dexterity, resist: dodge, targets: burst, radius: 1, range: 5, damage: d6 }
    description: Pitch in a clay jar, with a rag in the neck. It does not know whose side anyone is on.
  Ring of Strength:
    icon: ring
    price: 250
    effects: { Giant's Grip: { ratings: { strength: 1 } } }
    description: Made for a much larger finger, and worn on the thumb. Adds 1 to Strength.
  Warding Charm:
    icon: amulet
    price: 150
    effects: { Warded: { bonuses: { passiveDodge: 1 } } }
    description: Blows slide a hand's breadth wide of its wearer. Adds 1 to passive dodge.
  Courier's Boots:
    icon: boots
    price: 90
    effects: { Long Stride: { bonuses: { move: 2 } } }
    description: They have somewhere to be. Each Move goes 2 squares further.

specials:
  Shield Bash:
    icon: shield
    use: { cost: 2, limit: fight, charges: 1, roll: attack, resist: parry, damage: 3 }
    gives: { Reeling: { conditions: [stunned], rounds: 2 } }
    description: The rim, under the chin. It takes the target a while to find their feet.
  Volley:
    icon: bow
    use:
      {
        cost: 2,
        limit: fight,
        charges: 2,
        roll: attack,
        resist: dodge,
        targets: several,
        count: 3,
        range: 12,
        damage: 3,
      }
    description: Three arrows are in the air before the first comes down.
  Mending Prayer:
    icon: heart
    use: { cost: 1, limit: rest, charges: 2, range: 4, healing: d6 + 3 }
    description: Short, since whoever hears it knows the rest. It can raise a friend who is down.
  Cutting Remark:
    icon: speech
    use: { cost: 1, limit: fight, charges: 2, roll: style, resist: wisdom, range: 6 }
    gives: { Flustered: { bonuses: { rolls: -1, passiveDodge: -1 }, rounds: 3 } }
    description: True, and said where their friends can hear. The target has −1 to rolls and to passive dodge.
  Fire Breath:
    icon: breath
    use:
      {
        cost: 2,
        limit: fight,
        charges: 2,
        roll: attack,
        resist: dodge,
        targets: several,
        count: 4,
        range: 8,
        damage: 2d4,
      }
    description: A long breath in, which is all the warning that anyone gets.
  Venom:
    icon: venom
    use: { cost: 1, roll: toughness, resist: toughness }
    gives: { Venom: { conditions: [poisoned], rounds: 3, damage: 2 } }
    description: The bite is nothing much. The next three rounds are.
  Dirty Trick:
    icon: sand
    use: { cost: 1, limit: fight, charges: 1, roll: dexterity, resist: wisdom }
    gives: { Sand in the Eyes: { conditions: [blinded], rounds: 2 } }
    description: Look over there. Now look here.
  Barbed Arrow:
    icon: target
    use: { cost: 1, limit: fight, charges: 1, roll: attack, resist: dodge, range: 12, damage: 1 }
    gives: { Bleeding: { rounds: 3, damage: 1 } }
    description: Made so that a deer leaves a trail.
  Bowl Over:
    icon: charge
    use: { cost: 1, limit: fight, charges: 2, roll: attack, resist: parry, damage: 1 }
    gives: { Knocked Down: { conditions: [prone], rounds: 2 } }
    description: All of its weight, at the height of the knees.
  Cleave:
    icon: axe
    use: { cost: 2, roll: attack, resist: parry, targets: several, count: 3, damage: 4 }
    description: One swing for everyone who came too close.
  Second Wind:
    icon: heart
    use: { cost: 1, limit: fight, charges: 1, targets: self, healing: d6 + 1 }
    description: Spit, breathe and remember the wages.
  Web:
    icon: web
    use: { cost: 1, limit: fight, charges: 2, roll: dexterity, resist: strength, range: 5 }
    gives: { Webbed: { bonuses: { move: -5, actionPoints: -1 }, rounds: 2 } }
    description: The target loses an action point, and 5 squares of each Move.
  Fireball:
    icon: flame
    use:
      {
        cost: 2,
        limit: rest,
        charges: 2,
        roll: knowledge,
        resist: dodge,
        targets: burst,
        radius: 1,
        range: 10,
        damage: 2d4,
      }
    description: A spark, flicked from a thumb, that is much larger when it arrives.
  Quicken:
    icon: hourglass
    use: { cost: 1, limit: rest, charges: 1, range: 6 }
    gives: { Quickened: { conditions: [hasted], rounds: 3 } }
    description: Borrows a little time from tomorrow, which will be a tired day.
  Ward:
    icon: ward
    use: { cost: 1, limit: rest, charges: 2, range: 6 }
    gives: { Ward: { conditions: [shielded], rounds: 2 } }
    description: The air thickens around a friend.
  Grave Chill:
    icon: wail
    use:
      {
        cost: 2,
        limit: fight,
        charges: 2,
        roll: wisdom,
        resist: toughness,
        targets: several,
        count: 2,
        range: 4,
        damage: d6 + 2,
      }
    description: A moment of what it is like to be him. Armour is no help.
