import { expect, test } from "vitest";
import { pool } from "../../../src/rules/pool/index.ts";
import { Refusal } from "../../../src/rules/text/refusal.ts";
import { everySetting } from "../../support/random-play.ts";
import { forAllSteps } from "../../support/random-steps.ts";

const ROLLING = ["attack", "escape", "advance", "roll", "defend", "spendSteps", "pass"];

const sealedIn = ({ prompts }) =>
  prompts
    .flatMap(({ action, reactions }) => [action.commitment, ...reactions.map(({ answer }) => answer)])
    .flatMap((part) => part?.roll ?? []);
const diceOf = (rolls, id) => rolls.reduce((sum, { by, faces }) => sum + (by === id ? faces.length : 0), 0);

test.each(everySetting(pool))("with %j, every die rolled leaves its roller's pool", (settings) => {
  forAllSteps(pool, settings, ({ before, after, command, result }) => {
    if (result instanceof Refusal || !ROLLING.includes(command.move)) return;
    // A use's damage is rolled too, but not from the pool.
    if (before.round !== after.round || before.prompts.some(({ action }) => action.use)) return;
    const revealed = [...new Set(result.flatMap(({ rolls = [] }) => rolls.map(({ roll }) => roll)))];
    for (const { id, state } of after.fighters) {
      const had = before.byId.get(id).state.pool;
      const rolled = diceOf([...revealed, ...sealedIn(after)], id) - diceOf(sealedIn(before), id);
      const passed = command.move === "pass" && command.actor === id ? Math.min(had, 2) : 0;
      expect(state.pool).toBe(had - rolled - passed);
    }
  });
});
