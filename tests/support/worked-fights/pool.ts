const tracks = (annHealth, annDodge, orcHealth, orcDodge) => ({
  ann: { health: annHealth, dodge: annDodge },
  orc: { health: orcHealth, dodge: orcDodge },
});
const attack = (actor, target, dice) => ({ move: "attack", actor, input: { target, dice } });
const spend = (restore) => ({ move: "spendSteps", actor: "ann", input: { restore } });

/** Three rounds worked out from the rules. Ratings that are not given are 2. */
export const workedFight = {
  roster: [
    {
      // Initiative 2+1+1+2 = 6, keeps 1, Health 3+2 = 5, Dodge Points 2+2 = 4. Stature caps her at 3 dice. Wound 1+2 = 3.
      id: "ann",
      side: "friendly",
      ratings: { stature: 3, power: 3, stamina: 3, coordination: 1, cunning: 1 },
      items: [
        { type: "skill", id: "swordplay", trait: "stature", rating: 2, style: true },
        { type: "weapon", id: "sword", damage: 1, equipped: true },
      ],
    },
    {
      // Initiative 2+1+1+1 = 5, keeps 1, Health 3+2 = 5, Dodge Points 2+1 = 3. 3 dice. Wound 1+1 = 2.
      id: "orc",
      side: "hostile",
      ratings: { stature: 3, stamina: 3, coordination: 1, cunning: 1, intuition: 1, focus: 1 },
      items: [
        { type: "skill", id: "brawling", trait: "stature", rating: 1, style: true },
        { type: "weapon", id: "club", damage: 1, equipped: true },
      ],
    },
  ],
  steps: [
    // Pools 6 and 5. The Initiatives differ, so there is no roll-off.
    { command: { move: "start" }, faces: [], round: 1, current: "ann", tracks: tracks(5, 4, 5, 3) },
    // 21 beats 9 by 12: 2 steps. Ann has nothing to restore, so they remove 2. Pools 3 and 2.
    {
      command: attack("ann", "orc", 3),
      faces: [8, 7, 6, 2, 3, 4],
      round: 1,
      current: "ann",
      tracks: tracks(5, 4, 5, 1),
    },
    // Passing costs 2. Pools 1 and 2.
    { command: { move: "pass", actor: "ann" }, faces: [], round: 1, current: "orc", tracks: tracks(5, 4, 5, 1) },
    // 19, sealed until Ann commits.
    { command: attack("orc", "ann", 2), faces: [10, 9], round: 1, current: "orc", tracks: tracks(5, 4, 5, 1) },
    // 19 beats 4 by 15: 3 steps remove 3. Both pools are empty, so round 2 begins with 6 and 5.
    {
      command: { move: "defend", actor: "ann", input: { dice: 1 } },
      faces: [4],
      round: 2,
      current: "ann",
      tracks: tracks(5, 1, 5, 1),
    },
    // 6 ties with 6. Pools 4 and 2.
    { command: attack("ann", "orc", 2), faces: [3, 3, 1, 2, 3], round: 2, current: "ann", tracks: tracks(5, 1, 5, 1) },
    // 22 beats 6 by 16: 3 steps, and Ann has a choice. Pools 1 and 0.
    { command: attack("ann", "orc", 3), faces: [10, 7, 5, 5, 1], round: 2, current: "ann", tracks: tracks(5, 1, 5, 1) },
    // One restores, one takes the orc's last Dodge Point, and one is a wound: 5 - 3 = 2.
    { command: spend(1), faces: [], round: 2, current: "ann", tracks: tracks(5, 2, 2, 0) },
    // She keeps her last die, so round 3 begins with 7 and 5.
    { command: { move: "callOut", actor: "ann" }, faces: [], round: 3, current: "ann", tracks: tracks(5, 2, 2, 0) },
    // 21 beats her 5 by 16: 3 steps remove 2 and wound once, 5 - 2 = 3. Pools 5 and 2.
    {
      command: { move: "escape", actor: "ann", input: { dice: 2 } },
      faces: [2, 3, 9, 7, 5],
      round: 3,
      current: "ann",
      tracks: tracks(3, 0, 2, 0),
    },
    // 27 beats 12 by 15: 3 steps. Pools 2 and 0.
    {
      command: attack("ann", "orc", 3),
      faces: [10, 10, 7, 6, 6],
      round: 3,
      current: "ann",
      tracks: tracks(3, 0, 2, 0),
    },
    // Two restore, and one wound of 3 takes the orc's last 2 Health.
    { command: spend(2), faces: [], round: 3, current: "ann", tracks: tracks(3, 2, 0, 0) },
  ],
};
