import { expect, test } from "vitest";
import { Visibility } from "../../../src/rules/engine/visibility.ts";
import { detail, fromRoll, percent, stat, who } from "../../../src/rules/text/phrase.ts";
import { english } from "../../support/english.ts";

function viewer(user, { owned = [], observed = owned } = {}) {
  const isHidden = (id) => id === "ghost";
  return new Visibility({
    user,
    gm: user === "gm",
    owns: (id) => owned.includes(id),
    observes: (id) => observed.includes(id),
    isHidden,
  });
}
const reads = (visibility, slot) => english(visibility.revealSlot(slot));

test.each([
  [undefined, ["44", "44", "44"]],
  ["gm", ["44", "", "44"]],
  ["blind", ["", "", "44"]],
  ["self", ["44", "", ""]],
])("a roll in mode %s reads %j to its roller, another player and the GM", (mode, expected) => {
  const total = fromRoll({ by: "ada", privacy: mode && { mode, user: "roller" } }, 44);
  expect(["roller", "other", "gm"].map((user) => reads(viewer(user), total))).toEqual(expected);
});

test("a sheet's numbers need Observer; what anyone can see does not", () => {
  const orc = { id: "orc", name: "Orc" };
  const slots = [who(orc), detail(orc, "axe"), stat(orc, 7)];
  expect(slots.map((slot) => reads(viewer("p"), slot))).toEqual(["Orc", "axe", ""]);
  expect(reads(viewer("p", { observed: ["orc"] }), stat(orc, 7))).toBe("7");
});

test("the hidden give away nothing, even to an observer, but are known to their owner", () => {
  const ghost = { id: "ghost", name: "Ghost" };
  const slots = [who(ghost), detail(ghost, "wail"), stat(ghost, 7), fromRoll({ by: "ghost" }, 9)];
  const readAll = (visibility) => slots.map((slot) => reads(visibility, slot));
  expect(readAll(viewer("p", { observed: ["ghost"] }))).toEqual(["Someone unseen", "", "", ""]);
  expect(readAll(viewer("p", { owned: ["ghost"] }))).toEqual(["Ghost", "wail", "7", "9"]);
});

test("a chance is never rounded to a certainty", () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(["0%", "<1%", "50%", ">99%", "100%"]);
});
