import * as v from "valibot";
import { standing } from "../engine/fight.ts";
import type { RuleSet } from "../engine/rule-set.ts";
import { defend, reveal, spendSteps } from "./answer-moves.ts";
import { tracker, statusesOf } from "./tracker.ts";
import { check } from "./check.ts";
import { attack, escape } from "./combat-moves.ts";
import type { PoolGame } from "./game.ts";
import { gmMoves, tools } from "./gm-moves.ts";
import { byDefault, policy } from "./policy.ts";
import { begin, prepare, promptedId, settle } from "./rounds.ts";
import { order } from "./seats.ts";
import { sheet } from "./sheet.ts";
import { outcome } from "./sport.ts";
import { advance, callOut, pass, roll } from "./turn-moves.ts";

/** ToolBox contests: summed d10s, spent from an Initiative Pool. */
export const pool: RuleSet<PoolGame> = {
  id: "pool",
  icon: "dice",
  sheet,
  check,
  settings: { poolTraitCaps: true, poolMarginSteps: false, poolDefenderOnlyRestores: false },
  statuses: ["locked", "calledOut"],
  newPlay: prepare,
  begin,
  schemas: { play: v.any(), fighter: v.any(), action: v.any(), answer: v.any() },
  newFighter: () => ({}),
  reconcile: settle,
  advance: settle,
  resolve: () => undefined,
  announce: () => [],
  standingAnswers: [],
  standingAnswer: () => undefined,
  moves: { attack, advance, escape, roll, pass, callOut, defend, reveal, spendSteps, ...gmMoves },
  tools,
  order,
  current: (fight) => standing(fight, fight.play.turn),
  prompted: (fight) => standing(fight, promptedId(fight)),
  awaited(fight) {
    const fighter = standing(fight, promptedId(fight) ?? fight.play.turn);
    return fighter ? [fighter] : [];
  },
  byDefault,
  policy,
  tracker,
  statusesOf,
  outcome,
  rerollSealed({ play: { exchange } }, context) {
    for (const commitment of exchange ? [exchange.action, ...exchange.defences] : []) {
      commitment.roll = context.roll({ id: commitment.roll.by }, commitment.roll.dice);
    }
  },
};
