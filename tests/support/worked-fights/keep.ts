const by = (actor, move, input?) => ({ move, actor, ...(input && { input }) });
const attack = (actor, target) => by(actor, "attack", { target });

/** A step, with the round, the current fighter and everyone's Health after it. */
const step = (command, faces, round, current, [ada, bryn, goblin, orc]) => ({
  command,
  faces,
  round,
  current,
  tracks: { ada: { health: ada }, bryn: { health: bryn }, goblin: { health: goblin }, orc: { health: orc } },
});

const traits = (strength, dexterity, toughness) => ({
  strength,
  dexterity,
  toughness,
  knowledge: 2,
  wisdom: 2,
  style: 2,
});
const weapon = (id, trait, rating, damage, ranged) => ({
  type: "weapon",
  id,
  trait,
  rating,
  damage,
  ranged,
  equipped: true,
});
const armour = (id, rating) => ({ type: "armour", id, rating, equipped: true });

/** Three rounds of Keep on the default settings, worked out from the rules before they were run. */
export const workedFight = {
  roster: [
    // Attack 3 + 1 = 4, Defence 2 + 2 + 1 = 5, parry 3 + 1 = 4, Health 10.
    {
      id: "ada",
      side: "friendly",
      ratings: traits(3, 2, 2),
      items: [
        weapon("sword", "strength", 1, 2, false),
        armour("leather", 1),
        { type: "shield", id: "buckler", equipped: true },
        { type: "skill", id: "wrestling", trait: "strength", rating: 1 },
      ],
    },
    // Attack 3, Defence 3 + 2 = 5, Health 10.
    { id: "bryn", side: "friendly", ratings: traits(2, 3, 2), items: [weapon("bow", "dexterity", 0, 2, true)] },
    // Attack 3, Defence 5, active dodge 3, Health 5.
    { id: "goblin", side: "hostile", ratings: traits(2, 3, 1), items: [weapon("sling", "dexterity", 0, 1, true)] },
    // Attack 3, Defence 2 + 2 + 2 = 6, parry 3, Health 15.
    {
      id: "orc",
      side: "hostile",
      ratings: traits(3, 2, 3),
      items: [weapon("axe", "strength", 0, 3, false), armour("mail", 2)],
    },
  ],
  steps: [
    // The sides tie on 3. Rerolled, the party's 5 beats the foes' 2.
    step({ move: "start" }, [3, 3, 5, 2], 1, "ada", [10, 10, 5, 15]),
    // 2 + 4 = 6 equals Defence 6 and hits for 2. The orc keeps its points and takes it.
    step(attack("ada", "orc"), [2], 1, "ada", [10, 10, 5, 13]),
    // Bryn cuts in: 1 + 3 = 4 falls short of 5.
    step(attack("bryn", "goblin"), [1], 1, "ada", [10, 10, 5, 13]),
    // Ada's second point.
    step(by("ada", "parry"), [], 1, "ada", [10, 10, 5, 13]),
    // The 6 explodes: 6 + 1 + 3 = 10 hits for 2.
    step(attack("bryn", "goblin"), [6, 1], 1, "ada", [10, 10, 3, 13]),
    // Bryn's third point.
    step(by("bryn", "ready", { trigger: "The orc charges" }), [], 1, "ada", [10, 10, 3, 13]),
    // The party's last point, so the foes start.
    step(by("ada", "move"), [], 1, "goblin", [10, 10, 3, 13]),
    // The orc's first point.
    step(by("orc", "move"), [], 1, "goblin", [10, 10, 3, 13]),
    // Out of turn: 4 + 3 = 7 against 6 hits for 2.
    step(by("bryn", "fire", { target: "orc" }), [4], 1, "goblin", [10, 10, 3, 11]),
    // 3 + 3 = 6 against 5 hits, and Ada has Parry readied.
    step(attack("orc", "ada"), [3], 1, "orc", [10, 10, 3, 11]),
    // 3 + 4 = 7 beats 6.
    step(by("ada", "defend"), [3], 1, "goblin", [10, 10, 3, 11]),
    // 5 + 3 = 8 hits, and the same Parry still stands.
    step(attack("orc", "ada"), [5], 1, "orc", [10, 10, 3, 11]),
    // 4 + 4 = 8 only ties, so the axe deals 3.
    step(by("ada", "defend"), [4], 1, "goblin", [7, 10, 3, 11]),
    // 2 + 3 = 5 hits for 1. Parry is no use against a sling.
    step(attack("goblin", "ada"), [2], 1, "goblin", [6, 10, 3, 11]),
    // The goblin's second point.
    step(by("goblin", "dodge"), [], 1, "goblin", [6, 10, 3, 11]),
    // Its third is not saved, and the round turns.
    step(by("goblin", "done"), [], 2, "ada", [6, 10, 3, 11]),

    // 3 + 3 = 6 hits, but the goblin dodges with 4 + 3 = 7.
    step(attack("bryn", "goblin"), [3, 4], 2, "ada", [6, 10, 3, 11]),
    // 4k3 shows 10, 7, 2, 4 and then 1: 10 + 7 + 4 + 2 = 23. The goblin's Strength, 2k2, makes 9 + 8 = 17.
    step(
      by("ada", "manoeuvre", { target: "goblin", skill: "wrestling" }),
      [10, 7, 2, 4, 1, 9, 8],
      2,
      "ada",
      [6, 10, 3, 11],
    ),
    // Off balance, it has Defence 3 and no Dodge: 1 + 3 = 4 hits for 2.
    step(attack("bryn", "goblin"), [1], 2, "ada", [6, 10, 1, 11]),
    // 1 + 4 = 5 hits for 2, and the goblin is down.
    step(attack("ada", "goblin"), [1], 2, "ada", [6, 10, 0, 11]),
    // 3k3 makes 5 + 5 + 5 = 15, which meets 15, for Bryn's last point.
    step(by("bryn", "check", { rating: "dexterity", targetNumber: 15 }), [5, 5, 5], 2, "ada", [6, 10, 0, 11]),
    // Only the orc is left to act for the foes.
    step(by("ada", "done"), [], 2, "orc", [6, 10, 0, 11]),
    // 2 + 3 = 5 against 5 hits for 3.
    step(attack("orc", "bryn"), [2], 2, "orc", [6, 7, 0, 11]),
    // The orc's second point.
    step(by("orc", "parry"), [], 2, "orc", [6, 7, 0, 11]),
    // The Default ends the side's turn.
    step({ move: "nextTurn" }, [], 3, "ada", [6, 7, 0, 11]),

    // 4 + 4 = 8 hits, but the orc's parry explodes: 6 + 2 + 3 = 11.
    step(attack("ada", "orc"), [4, 6, 2], 3, "ada", [6, 7, 0, 11]),
    // 5 + 4 = 9 against a parry of 1 + 3 = 4 deals 2.
    step(attack("ada", "orc"), [5, 1], 3, "ada", [6, 7, 0, 9]),
    // 3 + 3 = 6 against 6: an arrow cannot be parried, and deals 2.
    step(attack("bryn", "orc"), [3], 3, "ada", [6, 7, 0, 7]),
    // The party's three unspent points vanish.
    step({ move: "nextTurn" }, [], 3, "orc", [6, 7, 0, 7]),
    // 1 + 3 = 4 falls short of 5.
    step(attack("orc", "ada"), [1], 3, "orc", [6, 7, 0, 7]),
    // 6 + 6 + 1 + 3 = 16 deals 3. Ada's Parry lapsed when round 2 began.
    step(attack("orc", "ada"), [6, 6, 1], 3, "orc", [3, 7, 0, 7]),
    // The third round ends.
    step(by("orc", "done"), [], 4, "ada", [3, 7, 0, 7]),
  ],
};
