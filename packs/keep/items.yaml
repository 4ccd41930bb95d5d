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

# A weapon's rating is its attack bonus.
weapons:
  Dagger: { icon: dagger, trait: dexterity, rating: 0, damage: 2, description: Easy to hide and short on reach. }
  Rapier:
    { icon: rapier, trait: dexterity, rating: 1, damage: 2, description: Rewards a quick wrist over a strong arm. }
  Sword: { icon: sword, trait: strength, rating: 1, damage: 2, description: "One-handed, and best with a shield." }
  Mace: { icon: club, trait: strength, rating: 0, damage: 2, description: Needs little training and no sharpening. }
  Spear:
    {
      icon: spear,
      trait: strength,
      rating: 2,
      damage: 2,
      description: Held in both hands. Its reach makes it hard to avoid.,
    }
  Great Axe:
    {
      icon: axe,
      trait: strength,
      rating: 0,
      damage: 3,
      description: Two-handed. Slow to land and terrible when it does.,
    }
  Bow:
    {
      icon: bow,
      trait: dexterity,
      rating: 0,
      damage: 2,
      ranged: true,
      description: An arrow can be dodged but not parried.,
    }
  Tusks: { icon: fang, trait: strength, rating: 0, damage: 2, description: A beast's own weapon. It cannot be dropped. }

armour:
  Leather Jack: { icon: jerkin, rating: 1, description: Boiled leather over quilting. A thick hide counts the same. }
  Mail Shirt: { icon: mail, rating: 2, description: Turns an edge and rusts in the rain. }
  Plate Harness: { rating: 3, description: Costs as much as a farm and takes a friend to put on. }

shields:
  Buckler: { icon: buckler, description: A fist-sized shield that hangs from a belt. Adds 1 to Parry. }
  Heater Shield: { description: Limewood and painted hide. Adds 1 to Parry. }
