import type { RuleSet } from "../engine/rule-set.ts";
import { poolBasics } from "./basics.ts";
import { migratePool } from "./format-1.ts";
import type { Pool } from "./game.ts";
import { gmMoves } from "./gm-moves.ts";
import { gmTools } from "./gm-tools.ts";
import { movement } from "./movement.ts";
import { defend, spendSteps } from "./moves/answers.ts";
import { attack } from "./moves/attack.ts";
import { advance as advanceMove, roll } from "./moves/attempts.ts";
import { callOut, pass } from "./moves/decline.ts";
import { escape, stay } from "./moves/escape.ts";
import { use } from "./moves/use.ts";
import { byDefault, policy, STANDING_ANSWERS, standingAnswer } from "./policy.ts";
import { announce, rerollSealed, resolve } from "./resolve.ts";
import { outcome } from "./sport.ts";
import { newFighter, newPlay, schemas } from "./state.ts";
import { statusesOf, tracker } from "./tracker.ts";
import { advance, awaited, begin, current, order, reconcile } from "./turns.ts";
import { resistance, useDice } from "./uses.ts";

/** ToolBox contests: summed d10s, spent from an Initiative Pool. */
export const pool: RuleSet<Pool> = {
  ...poolBasics,
  schemas,
  fromFormat1: migratePool,
  newPlay,
  newFighter,
  begin,
  reconcile,
  advance,
  resolve,
  announce,
  standingAnswers: STANDING_ANSWERS,
  standingAnswer,
  moves: { attack, advance: advanceMove, use, escape, stay, roll, pass, callOut, defend, spendSteps, ...gmMoves },
  tools: gmTools,
  movement,
  useDice,
  resistance,
  order,
  current,
  awaited,
  byDefault,
  policy,
  tracker,
  statusesOf,
  outcome,
  rerollSealed,
};
