import { describe, expect, it } from "vitest";
import { english } from "../../support/english.ts";
import { item, play, playerOf, refusalOf } from "../../support/fight.ts";
import {
  act,
  ann,
  attack,
  bob,
  bow,
  buttons,
  clash,
  condition,
  current,
  defend,
  imp,
  orc,
  pools,
  preview,
  prompted,
  read,
  rollFor,
  row,
  setPool,
  skill,
  started,
  statuses,
  style,
  sword,
  track,
  without,
} from "./support.ts";

const archer = { items: [style("archery", "dexterity", 2), bow] };

describe("an exchange", () => {
  it("spends both lots, and gives the winner alone a step for each full 5 points, when steps come from the score", () => {
    const fight = started(undefined, { poolMarginSteps: false });
    attack(fight, "ann", "orc", [5, 5, 4]);
    const [line] = defend(fight, "orc", [6, 7]);
    expect(pools(fight)).toEqual({ ann: 5, orc: 6 });
    expect([condition(fight, "ann"), condition(fight, "orc")]).toEqual([
      [5, 4],
      [5, 2],
    ]);
    expect(read(line.why)).toBe("14 beats 13: 2 steps, at one for each full 5 points.");
  });

  it("is won by nobody on a tie", () => {
    const fight = started();
    attack(fight, "ann", "orc", [10, 10]);
    defend(fight, "orc", [10, 9, 1]);
    expect([condition(fight, "ann"), condition(fight, "orc")]).toEqual([
      [5, 4],
      [5, 4],
    ]);
  });

  it("takes 1 die or more, up to the trait and the pool", () => {
    const fight = started();
    const refusal = (dice) => refusalOf(() => act(fight, "ann", "attack", { dice }));
    expect([refusal(0), refusal(4)]).toEqual(["refusal.outOfRange", "refusal.outOfRange"]);
    setPool(fight, "orc", 1);
    setPool(fight, "ann", 2);
    expect(refusal(3)).toBe("refusal.outOfRange");
    expect(pools(fight).ann).toBe(2);
  });

  it("takes talent + skill dice when the trait does not cap them", () => {
    expect(preview(started(undefined, { poolTraitCaps: false }), "ann", "attack").dice.count).toBe(5);
  });

  it("adds modifiers, but scores no less than 0 and nothing for no dice", () => {
    const fight = started();
    attack(fight, "ann", "orc", [1], { modifier: -20 });
    defend(fight, "orc", [], { modifier: 20 });
    expect(condition(fight, "ann")).toEqual([5, 4]);
    attack(fight, "orc", "ann", [1], { modifier: 9 });
    defend(fight, "ann", []);
    expect(condition(fight, "ann")).toEqual([5, 2]);
  });

  it("has an NPC answer in the same command, on one card", () => {
    const fight = started([ann(), orc({ npc: true })]);
    const lines = play(fight, { move: "attack", actor: "ann", faces: [6, 6, 6] }, [1, 1, 1]);
    expect(lines.map(({ text }) => read(text))).toEqual([
      "ann attacks orc and wins.",
      "ann gets the better of orc, and removes 3 Dodge Points.",
    ]);
  });

  it("rolls a style's Effective talent in attack and its Defence talent in defence", () => {
    const mystic = { ratings: { spirit: 5, presence: 4, will: 1 }, items: [style("hex", "spirit", 2)] };
    const fight = started([ann(mystic), orc({ ...mystic, ratings: { ...mystic.ratings, stamina: 1 } })]);
    attack(fight, "ann", "orc", [1]);
    const [{ rolls }] = defend(fight, "orc", [1]);
    expect(rolls.map(({ label }) => read(label))).toEqual(["Presence + hex", "Will + hex"]);
  });

  it.each([
    ["marked as ranged", { ...style("deadeye", "dexterity", 1), ranged: true }],
    ["named for shooting", style("Marksmanship", "dexterity", 1)],
  ])("shoots with a style %s, and fights hand to hand with another", (_, shooting) => {
    const items = [style("fencing", "dexterity", 3), shooting, sword, bow];
    const fight = started([ann({ ratings: { dexterity: 5 }, items }), orc()]);
    const usual = (weapon) => preview(fight, "ann", "attack", { weapon }).input.skill;
    expect([usual("bow"), usual("sword")]).toEqual([shooting.id, "fencing"]);
  });

  it("adds the bonuses to all rolls, to attacks and to defences", () => {
    const bonuses = { rolls: 1, attack: 2, defence: 4 };
    const fight = started([ann({ bonuses }), orc({ bonuses })]);
    expect(["attack", "roll"].map((move) => preview(fight, "ann", move).dice.bonus)).toEqual([3, 1]);
    attack(fight, "ann", "orc", [10]);
    expect(read(defend(fight, "orc", [3])[0].why)).toMatch(/^13 beats 8/);
  });

  it("is answered unasked by a standing answer, which also spends the steps", () => {
    const after = (answer) => {
      const fight = started();
      track(fight, "orc", "dodge").value = 1;
      act(fight, "orc", "standingAnswer", { answer });
      play(fight, { move: "attack", actor: "ann", input: { dice: 1 }, faces: [2] }, [4, 4, 4]);
      return [
        prompted(fight),
        pools(fight).orc,
        track(fight, "orc", "dodge").value,
        track(fight, "ann", "dodge").value,
      ];
    };
    expect([after("mostDice"), after("restore")]).toEqual([
      [undefined, 5, 1, 2],
      [undefined, 5, 3, 4],
    ]);
  });

  it("lets the GM, and no player, name another talent and skill", () => {
    const fight = started([ann({ items: [skill("wits", "stature", 1)] }), orc()]);
    const input = { anyTalent: true, rating: "cunning", skill: "wits" };
    expect(refusalOf(() => act(fight, "ann", "attack", input, undefined, playerOf(fight, "ann")))).toBe(
      "refusal.notAnOption",
    );
    attack(fight, "ann", "orc", [1, 1, 1], input);
    expect(read(defend(fight, "orc", [])[0].rolls[0].label)).toBe("Cunning + wits");
  });
});

describe("steps", () => {
  function annWins(faces, { mine = 4, theirs = 4, health = 5 }, roster) {
    const fight = started(roster);
    track(fight, "ann", "dodge").value = mine;
    track(fight, "orc", "dodge").value = theirs;
    track(fight, "orc", "health").value = health;
    attack(fight, "ann", "orc", faces);
    return { fight, lines: defend(fight, "orc", []) };
  }

  it("do not wound with the step that takes the last Dodge Point", () => {
    expect(condition(annWins([5, 5], { theirs: 2 }).fight, "orc")).toEqual([5, 0]);
  });

  it("wound with the later steps of that roll", () => {
    const { fight, lines } = annWins([5, 5, 5], { theirs: 2 });
    expect([condition(fight, "orc"), lines[1].harm]).toEqual([[2, 0], { track: "health", amount: 3 }]);
  });

  it("all wound an opponent at 0, who is out at 0 Health", () => {
    const { fight } = annWins([5, 5], { theirs: 0 });
    expect([fight.byId.get("orc").out, statuses(fight, "ann")]).toEqual([true, []]);
  });

  it.each([
    [[], 2],
    [[sword], 3],
    [[item("weapon", "maul", { damage: 2 })], 4],
    [[{ ...sword, equipped: false }], 2],
    [[sword, { ...style("cleaving", "stature", 1), damage: 1 }], 4],
  ])("wound for the weapon + the style + half the Effective talent, rounded up (%#)", (items, wound) => {
    expect(condition(annWins([5], { theirs: 0 }, [ann({ items }), orc()]).fight, "orc")).toEqual([5 - wound, 0]);
  });

  it("go in any mix, and restore no further than the maximum", () => {
    const { fight } = annWins([10, 10], { mine: 2 });
    expect(refusalOf(() => act(fight, "ann", "spendSteps", { restore: 3 }))).toBe("refusal.outOfRange");
    act(fight, "ann", "spendSteps", { restore: 1 });
    expect([condition(fight, "ann"), condition(fight, "orc")]).toEqual([
      [5, 3],
      [5, 1],
    ]);
  });

  it("are offered as the likely split, with its effect, the most that can be restored, and a dialog for the others", () => {
    const { fight } = annWins([5, 5], { mine: 2, theirs: 1 });
    const [likely, restoring, other] = buttons(fight, "ann");
    expect([likely.instant, restoring.instant, other.instant]).toEqual([true, true, undefined]);
    expect(english(restoring.hint)).toBe("regains 2 Dodge Points");
    expect(english(likely.hint)).toBe("removes 1 Dodge Point and deals 1 wound (−3 Health)");
    const { rows } = preview(fight, "ann", "spendSteps", { restore: 1 }).outlook.grid;
    expect(english(rows.find(({ chosen }) => chosen).cells[1])).toBe("regains 1 Dodge Point and removes 1 Dodge Point");
  });

  it("need no prompt when they both restore in full and finish the foe", () => {
    const { fight } = annWins([5, 5], { mine: 3, theirs: 0, health: 3 });
    expect([prompted(fight), condition(fight, "ann"), condition(fight, "orc")]).toEqual([undefined, [5, 4], [0, 0]]);
  });

  it("restore with what is left after the foe is down", () => {
    const { fight } = annWins([5, 5, 5], { mine: 0, theirs: 0, health: 3 });
    act(fight, "ann", "spendSteps");
    expect(condition(fight, "ann")).toEqual([5, 2]);
  });

  it("come from the margin", () => {
    const fight = started();
    attack(fight, "ann", "orc", [10, 10]);
    defend(fight, "orc", [10, 1]);
    expect(condition(fight, "orc")).toEqual([5, 3]);
  });

  it.each([
    [false, [5, 2], 1],
    [true, [5, 4], 3],
  ])("of a winning defender, with restore-only %s", (only, anns, orcs) => {
    const fight = started([ann(), orc({ npc: true })], { poolDefenderOnlyRestores: only });
    track(fight, "orc", "dodge").value = 1;
    play(fight, { move: "attack", actor: "ann", input: { dice: 1 }, faces: [1] }, [4, 4, 4]);
    expect([condition(fight, "ann"), track(fight, "orc", "dodge").value]).toEqual([anns, orcs]);
  });

  it("leave Dodge Points as they are from round to round", () => {
    const { fight } = annWins([10], {});
    play(fight, { move: "nextRound" });
    expect(condition(fight, "orc")).toEqual([5, 2]);
  });
});

describe("locks", () => {
  /** Ann, locked with both foes, and next to act. */
  function surrounded() {
    const fight = started([orc(), imp(), ann({ items: [sword, bow] }), bob()]);
    clash(fight, "orc", "ann");
    clash(fight, "imp", "ann");
    setPool(fight, "ann", 12);
    return fight;
  }

  it("join each pair in close combat, across rounds", () => {
    const fight = surrounded();
    play(fight, { move: "nextRound" });
    expect(["ann", "orc"].map((id) => english(row(fight, id).note))).toEqual([
      "Locked with orc and imp",
      "Locked with ann",
    ]);
    expect([statuses(fight, "imp"), statuses(fight, "bob")]).toEqual([["locked"], []]);
  });

  it("forbid other targets and ranged attacks", () => {
    const fight = surrounded();
    expect(refusalOf(() => attack(fight, "ann", "bob", [1]))).toBe("pool.refusal.lockedTarget");
    expect(refusalOf(() => attack(fight, "ann", "orc", [1], { weapon: "bow" }))).toBe("pool.refusal.lockedShot");
  });

  it("end on an escape: one Agility roll against each defence, in any order, and each who beats it spends steps", () => {
    const fight = surrounded();
    rollFor(fight, "ann", "escape", [6, 6]);
    defend(fight, "imp", [10]);
    expect([prompted(fight), condition(fight, "ann")]).toEqual(["orc", [5, 4]]);
    const lines = defend(fight, "orc", [9, 9, 9]);
    expect(read(lines[0].rolls[0].label)).toBe("Agility");
    expect(["ann", "orc", "imp"].map((id) => [condition(fight, id), statuses(fight, id)])).toEqual([
      [[5, 1], []],
      [[5, 4], []],
      [[5, 4], []],
    ]);
  });

  it("still resolve an escape whose last defender is deleted", () => {
    const fight = surrounded();
    rollFor(fight, "ann", "escape", [1]);
    defend(fight, "orc", [10, 1]);
    const after = without(fight, "imp");
    play(after, { move: "moveOn" });
    expect([prompted(after), condition(after, "ann")]).toEqual([undefined, [5, 2]]);
  });

  it("can be broken by the GM", () => {
    const fight = surrounded();
    act(fight, "orc", "breakLocks");
    expect(english(row(fight, "ann").note)).toBe("Locked with imp");
  });

  it("do not come of a ranged attack, and who beats one may only restore", () => {
    const fight = started([ann(archer), orc()]);
    track(fight, "orc", "dodge").value = 3;
    attack(fight, "ann", "orc", [1]);
    defend(fight, "orc", [10, 10]);
    expect([statuses(fight, "ann"), condition(fight, "ann"), condition(fight, "orc")]).toEqual([[], [5, 4], [5, 4]]);
  });

  it("count a ranged weapon as unarmed in defence", () => {
    const fight = started([ann(), orc({ items: [bow] })]);
    track(fight, "ann", "dodge").value = 0;
    attack(fight, "ann", "orc", [1]);
    defend(fight, "orc", [6]);
    expect(condition(fight, "ann")).toEqual([3, 0]);
  });

  it("do not hold an unaware target, who rolls no defence and is aware from then on", () => {
    const fight = started(undefined, {}, [{ move: "markUnaware", actor: "orc" }]);
    attack(fight, "ann", "orc", [10]);
    expect([condition(fight, "orc"), statuses(fight, "orc"), pools(fight).orc, current(fight)]).toEqual([
      [5, 2],
      [],
      8,
      "orc",
    ]);
    act(fight, "orc", "pass");
    attack(fight, "ann", "orc", [10]);
    expect(prompted(fight)).toBe("orc");
  });
});
