import { movesFor } from "../engine/move.ts";
import { askProgress } from "../progress/progress.ts";
import { say } from "../text/phrase.ts";
import type { Pool } from "./game.ts";
import { ratingName } from "./lines.ts";
import type { Sport } from "./state.ts";
import { INITIATIVE_TALENTS, TALENTS } from "./traits.ts";
import { whileActionOpen } from "./turns.ts";

const { tool } = movesFor<Pool>();

const ALL_FOUR = "sum";

export const gmTools = {
  setContest: tool({
    icon: "flag-checkered",
    anytime: true,
    blocked: whileActionOpen,
    ask(form, { play: { sport: before } }): { sport: Sport | null } {
      const kind = form.pick("kind", ["fight", "race", "match"] as const, (id) => say(`pool.kind.${id}`), before?.kind);
      if (kind === "fight") return { sport: null };
      const talent = form.pick("talent", TALENTS, ratingName, before?.talent);
      const earlier = before && (before.kind === kind ? before : { ...before, steps: {} });
      return { sport: { ...askProgress(form, earlier), kind, talent } };
    },
    run(fight, _, { sport }) {
      fight.play.sport = sport;
      if (sport) for (const { state } of fight.fighters) state.lockedWith = [];
    },
  }),
  fillPools: tool({
    icon: "fill-drip",
    anytime: true,
    ask(form, fight) {
      const source = form.pick(
        "source",
        [ALL_FOUR, ...INITIATIVE_TALENTS] as const,
        (id) => (id === ALL_FOUR ? say("pool.allFour") : ratingName(id)),
        fight.play.poolTalent ?? ALL_FOUR,
      );
      return { talent: source === ALL_FOUR ? null : source };
    },
    odds: (fight) => ({ notes: fight.round ? [say("pool.note.nextRound")] : [] }),
    run(fight, _, { talent }) {
      fight.play.poolTalent = talent;
    },
  }),
};
