import { expect, test } from "vitest";
import { Form } from "../../../src/rules/engine/form.ts";
import { previewOf } from "../../../src/rules/engine/preview.ts";
import { askTarget } from "../../../src/rules/engine/targets.ts";
import { keep } from "../../../src/rules/keep/index.ts";
import { entrant, fightOf, playerOf, refusalOf } from "../../support/fight.ts";

const foe = (id, more?) => entrant(keep, id, { side: "hostile", ...more });

function annAmong(...others) {
  const fight = fightOf(keep, [entrant(keep, "ann"), entrant(keep, "bob"), ...others]);
  const [ann, visibility] = [fight.byId.get("ann"), playerOf(fight, "ann")];
  const ask = (input = {}) => askTarget(new Form("keep", input, visibility), fight, ann).id;
  const preview = (input) =>
    previewOf({ key: "" }, "keep", input, visibility, (form) => (askTarget(form, fight, ann), {}));
  return { ann, ask, preview };
}

test("a blank means the last foe or the only one, and is never guessed among several", () => {
  expect(annAmong(foe("imp"), foe("ghost", { hidden: true })).ask()).toBe("imp");
  const { ann, ask } = annAmong(foe("imp"), foe("orc"));
  expect(refusalOf(ask)).toBe("refusal.chooseTarget");
  ann.lastTarget = "orc";
  expect(ask()).toBe("orc");
});

test("a blank never means an ally, even the last target or the only one left", () => {
  const { ann, ask } = annAmong(foe("imp", { defeated: true }));
  ann.lastTarget = "bob";
  expect(refusalOf(ask)).toBe("refusal.chooseTarget");
  expect(ask({ target: " BOB " })).toBe("bob");
});

test("a target who is down, hidden or not there is refused in the same words, and never swapped", () => {
  const { ask, preview } = annAmong(foe("imp"), foe("orc", { defeated: true }), foe("ghost", { hidden: true }));
  for (const target of ["orc", "ghost", "nobody"]) {
    expect(refusalOf(() => ask({ target }))).toBe("refusal.badTarget");
    expect(preview({ target })).toMatchObject({ input: { target: "" }, refusal: { key: "refusal.badTarget" } });
  }
});
