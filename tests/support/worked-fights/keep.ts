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
    // Attack 3 + 1 = 4 for 2 + 1 damage, Defence 5 + 1 + 1 = 7, parry 1 + 3 + 1 = 5, Health 10.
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
    // Attack 3 for 2 damage, Defence 5 + 2 = 7, Health 10.
    { id: "bryn", side: "friendly", ratings: traits(2, 3, 2), items: [weapon("bow", "dexterity", 0, 2, true)] },
    // Attack 3 for 1 damage, Defence 7, active dodge 1 + 3 = 4, Health 5.
    { id: "goblin", side: "hostile", ratings: traits(2, 3, 1), items: [weapon("sling", "dexterity", 0, 1, true)] },
    // Attack 3 for 3 + 1 damage, Defence 5 + 1 + 2 = 8, parry 4, Health 15.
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
    // 4 + 4 = 8 equals Defence 8. The orc pays for an early Parry, but 3 + 4 = 7 fails, and the sword deals 3.
    step(attack("ada", "orc"), [4, 3], 1, "ada", [10, 10, 5, 12]),
    // Bryn cuts in: 3 + 3 = 6 falls short of 7.
    step(attack("bryn", "goblin"), [3], 1, "ada", [10, 10, 5, 12]),
    // Ada's second point.
    step(by("ada", "parry"), [], 1, "ada", [10, 10, 5, 12]),
    // The 6 explodes: 6 + 2 + 3 = 11. The goblin's early Dodge of 4 + 4 = 8 leaves a margin of 3, so 2 + 1 damage.
    step(attack("bryn", "goblin"), [6, 2, 4], 1, "ada", [10, 10, 2, 12]),
    // Bryn's third point.
    step(by("bryn", "ready", { trigger: "The orc charges" }), [], 1, "ada", [10, 10, 2, 12]),
    // The party's last point, so the foes start, with 2 points each.
    step(by("ada", "move"), [], 1, "goblin", [10, 10, 2, 12]),
    // Out of turn: 5 + 3 = 8 against 8 hits for 2.
    step(by("bryn", "fire", { target: "orc" }), [5], 1, "goblin", [10, 10, 2, 10]),
    // 4 + 3 = 7 against 7 hits, and Ada has Parry readied.
    step(attack("orc", "ada"), [4], 1, "orc", [10, 10, 2, 10]),
    // 3 + 5 = 8 beats 7.
    step(by("ada", "defend"), [3], 1, "goblin", [10, 10, 2, 10]),
    // 5 + 3 = 8 hits, and the same Parry still stands.
    step(attack("orc", "ada"), [5], 1, "orc", [10, 10, 2, 10]),
    // 3 + 5 = 8 only ties, so the axe deals 4.
    step(by("ada", "defend"), [3], 1, "goblin", [6, 10, 2, 10]),
    // 6 + 1 + 3 = 10 hits by 3, for 1 + 1. Parry is no use against a sling.
    step(attack("goblin", "ada"), [6, 1], 1, "goblin", [4, 10, 2, 10]),
    // The goblin's last point ends the round. The party rolls 4, and the foes 2.
    step(by("goblin", "dodge"), [4, 2], 2, "ada", [4, 10, 2, 10]),

    // 4 + 3 = 7 hits, but the goblin dodges with 4 + 4 = 8.
    step(attack("bryn", "goblin"), [4, 4], 2, "ada", [4, 10, 2, 10]),
    // 4k3 shows 10, 7, 2, 4 and then 1: 10 + 7 + 4 + 2 = 23. The goblin's Strength, 2k2, makes 9 + 8 = 17.
    step(
      by("ada", "manoeuvre", { target: "goblin", skill: "wrestling" }),
      [10, 7, 2, 4, 1, 9, 8],
      2,
      "ada",
      [4, 10, 2, 10],
    ),
    // Off balance, it has Defence 5 and no Dodge: 2 + 3 = 5 hits for 2, and it is down.
    step(attack("bryn", "goblin"), [2], 2, "ada", [4, 10, 0, 10]),
    // 6 + 2 + 4 = 12 hits by 4, for 3 + 2. The orc's early Parry lapsed when its turn began.
    step(attack("ada", "orc"), [6, 2], 2, "ada", [4, 10, 0, 5]),
    // 3k3 makes 5 + 5 + 5 = 15, which meets 15, for Bryn's last point.
    step(by("bryn", "check", { rating: "dexterity", targetNumber: 15 }), [5, 5, 5], 2, "ada", [4, 10, 0, 5]),
    // Only the orc is left to act for the foes.
    step(by("ada", "done"), [], 2, "orc", [4, 10, 0, 5]),
    // 4 + 3 = 7 against 7 hits for 4.
    step(attack("orc", "bryn"), [4], 2, "orc", [4, 6, 0, 5]),
    // The orc's second point.
    step(by("orc", "parry"), [], 2, "orc", [4, 6, 0, 5]),
    // The Default ends the side's turn. The party rolls 1 and the foes 5, so the orc goes twice in a row.
    step({ move: "nextTurn" }, [1, 5], 3, "orc", [4, 6, 0, 5]),

    // 3 + 3 = 6 falls short of 7.
    step(attack("orc", "ada"), [3], 3, "orc", [4, 6, 0, 5]),
    // 6 + 1 + 3 = 10 hits by 3, for 4 + 1.
    step(attack("orc", "bryn"), [6, 1], 3, "orc", [4, 1, 0, 5]),
    // Its third point is not saved.
    step(by("orc", "done"), [], 3, "ada", [4, 1, 0, 5]),
    // 4 + 4 = 8 hits, but last round's Parry has outlasted the orc's second turn: 5 + 4 = 9.
    step(attack("ada", "orc"), [4, 5], 3, "ada", [4, 1, 0, 5]),
    // 5 + 3 = 8 against 8: an arrow cannot be parried, and deals 2.
    step(attack("bryn", "orc"), [5], 3, "ada", [4, 1, 0, 3]),
    // The party's four unspent points vanish. The foes, who are first in the order, roll 2, and the party 6.
    step({ move: "nextTurn" }, [2, 6], 4, "ada", [4, 1, 0, 3]),
  ],
};
