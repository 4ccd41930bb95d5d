import { describe, expect, it } from "vitest";
import { play, playerOf, refusalOf } from "../../support/fight.ts";
import { act, ann, attack, buttons, defend, orc, pools, preview, read, reopened, row, skill } from "./support.ts";
import { started, style, sword } from "./support.ts";

/** Swordplay gives her 3 dice. Cunning 2 + Trickery 1 is capped at 2 by her Intellect. */
const trickster = () => ann({ items: [style("swordplay", "stature", 2), skill("trickery", "intellect", 1), sword] });
const TRICK = { rating: "cunning", skill: "trickery" };
const badges = (fight) => row(fight, "ann").badges.map(({ label }) => read(label));

function named(roster = [trickster(), orc()]) {
  const fight = started(roster);
  act(fight, "ann", "nameRoll", TRICK);
  return fight;
}

describe("the GM can change a player's talent and skill", () => {
  it.each(["attack", "roll"])("and the player's own %s then takes those and no others", (move) => {
    const fight = reopened(named());
    const player = playerOf(fight, "ann");
    expect(badges(fight)).toEqual(["Next roll: Cunning + trickery"]);
    expect(preview(fight, "ann", move, {}, player)).toMatchObject({ input: TRICK, dice: { count: 2 } });
    const own = () => act(fight, "ann", move, { skill: "swordplay" }, undefined, player);
    expect(refusalOf(own)).toBe("refusal.notAnOption");
  });

  it("for one roll only", () => {
    const fight = named();
    attack(fight, "ann", "orc", [1]);
    defend(fight, "orc", [1]);
    attack(fight, "orc", "ann", [1]);
    expect([badges(fight), preview(fight, "ann", "defend").dice.count]).toEqual([[], 3]);
  });

  it("while their defence is awaited, which changes its buttons and the Default", () => {
    const fight = started([orc(), trickster()]);
    attack(fight, "orc", "ann", [2]);
    act(fight, "ann", "nameRoll", TRICK);
    expect(read(buttons(fight, "ann")[0].label)).toBe("2 dice");
    play(fight, { move: "nextTurn" }, [1, 1]);
    expect(pools(fight).ann).toBe(6);
  });

  it("and take that back, which the player cannot", () => {
    const fight = named();
    expect(refusalOf(() => act(fight, "ann", "freeRoll", {}, undefined, playerOf(fight, "ann")))).toBe(
      "refusal.gmOnly",
    );
    act(fight, "ann", "freeRoll");
    expect(preview(fight, "ann", "attack").dice.count).toBe(3);
  });

  it("and the talent stands alone if the skill is deleted", () => {
    expect(badges(reopened(named(), [ann(), orc()]))).toEqual(["Next roll: Cunning"]);
  });
});
