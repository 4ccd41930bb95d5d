# A weapon adds its damage only to harm of its own Type.
weapons:
  Knife: { icon: dagger, trait: physical, damage: 0, description: More tool than weapon. It cuts a rope in one round. }
  Short Sword: { icon: sword, trait: physical, damage: 1, description: Short enough to swing in a tunnel. }
  Spear:
    { icon: spear, trait: physical, damage: 1, description: Set the butt in the ground and let a charge do the work. }
  Club: { icon: club, trait: physical, damage: 1, description: A knot of oak with a handle. }
  Great Axe: { icon: axe, trait: physical, damage: 2, description: "Takes both hands, and all of your attention." }
  Short Bow: { icon: bow, trait: physical, damage: 1, ranged: true, description: Reaches the far side of a chasm. }
  Fangs: { icon: fang, trait: physical, damage: 1, description: A beast's own weapon. It cannot be dropped. }
  Rune Staff:
    { icon: staff, trait: mental, damage: 1, ranged: true, description: Gives a hard thought a point to strike with. }
  Bone Rattle:
    { icon: rattle, trait: mental, damage: 1, ranged: true, description: Its rhythm gets inside the skull and stays. }
  Grave Whisper:
    { icon: eye, trait: mental, damage: 2, ranged: true, description: "Your own name, in a voice you had forgotten." }
