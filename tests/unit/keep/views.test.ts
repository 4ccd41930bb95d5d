import { describe, expect, test } from "vitest";
import { previewMove } from "../../../src/rules/engine/preview.ts";
import { ALL_SEEING } from "../../../src/rules/engine/visibility.ts";
import { viewOf } from "../../../src/rules/engine/view.ts";
import { keep } from "../../../src/rules/keep/index.ts";
import { english } from "../../support/english.ts";
import { fightOf, play, playerOf } from "../../support/fight.ts";
import { act, allText, buttons, foe, foesTurn, gm, hero, read, rowOf, started } from "./support.ts";

const BLIND = { mode: "blind", user: "gm" };
const previewAttack = (fight, visibility = ALL_SEEING) =>
  previewMove(fight, { move: "attack", actor: "ada" }, visibility);

describe("buttons", () => {
  test("a player sees the actions on their turn, and none off it", () => {
    const fight = started();
    const visibility = playerOf(fight, "ada");
    expect(buttons(fight, "ada", visibility)).toEqual([
      "Attack",
      "Move",
      "Parry",
      "Dodge",
      "Ready",
      "Manoeuvre",
      "Check",
      "Done",
    ]);
    gm(fight, "nextTurn");
    expect(buttons(fight, "ada", visibility)).toEqual([]);
  });

  test("a defender parries with one click, knowing the chance", () => {
    const fight = foesTurn(["parry"]);
    act(fight, "orc", "attack", {}, [4]);
    const [parry] = rowOf(fight, "ada", playerOf(fight, "ada")).choices;
    expect([english(parry.label), english(parry.hint)]).toEqual(["Parry", "needs 9 · 33%"]);
    expect(parry).toMatchObject({ instant: true, primary: true });
  });

  test("an attack suggests the last target, or else the only foe", () => {
    expect(previewAttack(started([hero("ada"), hero("bryn"), foe("orc")])).guessed).toEqual([]);
    const fight = started([hero("ada"), foe("orc"), foe("rat")]);
    expect(previewAttack(fight).guessed).toEqual(["target"]);
    act(fight, "ada", "attack", { target: "rat" }, [1]);
    expect(previewAttack(fight)).toMatchObject({ guessed: [], input: { target: "rat", weapon: "sword" } });
  });
});

test("an attack's outlook gives the chance to hit, and to get past a parry", () => {
  // Dice of 2 to 6 hit, and each withstands as many of the parry's six faces: 20 in 36.
  const { outlook } = previewAttack(started(undefined, { keepD6Explodes: false }));
  expect(outlook.need).toBe(6);
  expect(outlook.chance).toBeCloseTo(5 / 6, 12);
  expect(outlook.notes.map(english)).toContain("If orc parries, the chance is 56%.");
});

describe("secrets", () => {
  test("a foe's Defence shows in neither the odds nor the card", () => {
    const fight = started();
    const visibility = playerOf(fight, "ada");
    expect(Object.keys(previewAttack(fight, visibility).outlook)).not.toContain("chance");
    expect(read(act(fight, "ada", "attack", {}, [1])[0].why, visibility)).toBe(
      "Attack 5 falls short of their Defence.",
    );
  });

  test("a blind attack gives its defender no odds", () => {
    const fight = foesTurn(["parry"]);
    play(fight, { move: "attack", actor: "orc", privacy: BLIND }, [4]);
    expect(rowOf(fight, "ada", playerOf(fight, "ada")).choices[0].hint).toBeUndefined();
  });

  test("a blind check keeps its verdict from the roller", () => {
    const fight = started();
    const [line] = play(fight, { move: "check", actor: "ada", privacy: BLIND }, [9, 9]);
    expect(read(line.text, playerOf(fight, "ada"))).toBe("ada makes a check against 15.");
    expect(line.tone).toBeUndefined();
  });

  test("a hidden side betrays itself by no name, reroll or ambush", () => {
    const fight = fightOf(keep, [hero("ada"), foe("orc", { hidden: true })]);
    const visibility = playerOf(fight, "ada");
    gm(fight, "ambush", { ambusher: "hostile" });
    gm(fight, "start", {}, [3, 3, 1, 2]);
    act(fight, "orc", "ready", { trigger: "she turns" });
    const [line] = act(fight, "orc", "attack", {}, [4]);
    const { headline, groups } = viewOf(fight, visibility);
    expect(allText([headline, groups.map(({ title, note }) => [title, note])])).toEqual([
      "Waiting for the GM.",
      "Party",
      "Rolled 3",
    ]);
    expect(read(line.text, visibility)).toBe("Someone unseen hits ada.");
  });
});
