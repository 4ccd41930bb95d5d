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
    { icon: axe, trait: stature, description: "Few blows, all meant. Attack with Power, defend with Stamina." }
  Fencing:
    { icon: rapier, trait: dexterity, description: "Point and footwork. Attack with Accuracy, defend with Suppleness." }
  Marksmanship:
    {
      icon: target,
      trait: dexterity,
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
  Claws: { icon: fang, damage: 0, description: No better than bare hands but far less pleasant. }
  Knife: { icon: dagger, damage: 1, description: One-handed and easy to hide. }
  Sabre: { icon: sword, damage: 1, description: A light one-handed blade with a wide guard. }
  Cudgel: { icon: club, damage: 1, description: One-handed. A weighted cane counts the same. }
  Quarterstaff: { icon: staff, damage: 2, description: Two-handed. Nobody asks a traveller to hand it in. }
  Poleaxe: { icon: axe, damage: 2, description: "Two-handed, with a blade, a hook and a spike." }
  Hand Crossbow:
    { icon: crossbow, damage: 1, ranged: true, description: One-handed. It cannot be shot while you are locked. }
  Longbow: { icon: bow, damage: 2, ranged: true, description: Two-handed. It counts as unarmed in defence. }
