import { TACTICS, type Game } from "../engine/fight.ts";
import { movesFor } from "../engine/move.ts";
import { say } from "../text/phrase.ts";

const { tool } = movesFor<Game>();

/** The GM's choice of how the encounter's NPCs play. */
export const tactics = tool({
  icon: "chess",
  anytime: true,
  offers(fight) {
    const other = fight.tactics === "simple" ? "cunning" : "simple";
    const [label, tooltip] = [say(`tactics.${other}.choose`), say(`tactics.${other}.hint`)];
    return [{ label, tooltip, input: { tactics: other }, instant: true }];
  },
  ask: (form, fight) => ({ chosen: form.pick("tactics", TACTICS, (id) => say(`tactics.${id}.name`), fight.tactics) }),
  run(fight, _, { chosen }) {
    fight.tactics = chosen;
  },
});
