import { movesFor } from "../engine/move.ts";
import { askInitiative } from "../engine/questions.ts";
import { say } from "../text/phrase.ts";
import { ACTION_POINTS } from "./constants.ts";
import type { Keep } from "./game.ts";
import { findSide, placeSide, setSideRoll } from "./initiative.ts";
import { isMidTurn, unspent } from "./points.ts";
import { lookAgain } from "./turns.ts";

const { move } = movesFor<Keep>();

export const gmMoves = {
  setPoints: move({
    icon: "circle-dot",
    gm: true,
    ask(form, _, me) {
      const most = Math.max(ACTION_POINTS, me.stats.derived.actionPoints, unspent(me));
      return { points: form.count("points", 0, most, unspent(me)) };
    },
    odds: (fight, me) => ({ notes: isMidTurn(fight, me) ? [] : [say("keep.note.nextPoints")] }),
    run(fight, me, { points }) {
      me.state.spent = me.stats.derived.actionPoints - points;
      lookAgain(fight);
    },
  }),
  setInitiative: move({
    icon: "dice-six",
    gm: true,
    anytime: true,
    ask: (form, fight, me) => ({ value: askInitiative(form, findSide(fight, me.side)?.rolls[0]) }),
    odds({ round, play }) {
      if (round) return { notes: [say("keep.note.reorder"), say("keep.note.noRoll")] };
      return { notes: play.ambusher && !play.ordered ? [say("keep.note.ambusherFirst")] : [] };
    },
    run(fight, me, { value }) {
      if (value === undefined) return;
      setSideRoll(fight, me.side, value);
      const { ambusher, ordered } = fight.play;
      if (!fight.round && ambusher && !ordered) placeSide(fight, ambusher, 0);
    },
  }),
};
