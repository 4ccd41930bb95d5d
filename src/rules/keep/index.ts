import type { RuleSet } from "../engine/rule-set.ts";
import { keepBasics } from "./basics.ts";
import { migrateKeep } from "./format-1.ts";
import type { Keep } from "./game.ts";
import { gmMoves } from "./gm-moves.ts";
import { gmTools } from "./gm-tools.ts";
import { begin } from "./initiative.ts";
import { movement } from "./movement.ts";
import { buyMove, check as checkMove, dodge, done, manoeuvre, parry } from "./moves/actions.ts";
import { defend, resist, takeHit } from "./moves/answers.ts";
import { attack } from "./moves/attack.ts";
import { fire, ready, stopForReadied, wait } from "./moves/ready.ts";
import { use } from "./moves/use.ts";
import { byDefault, policy, STANDING_ANSWERS, standingAnswer } from "./policy.ts";
import { announce, rerollSealed, resolve } from "./resolve.ts";
import { hasReadied, newFighter, newPlay, schemas } from "./state.ts";
import { tracker } from "./tracker.ts";
import { advance, awaited, current, order, reconcile } from "./turns.ts";
import { resistance, useDice } from "./uses.ts";

/** Roll-and-keep checks, initiative by side, and three action points a round. */
export const keep: RuleSet<Keep> = {
  ...keepBasics,

  schemas,
  fromFormat1: migrateKeep,
  newPlay,
  newFighter,
  begin,
  reconcile,
  advance,
  resolve,
  announce,
  standingAnswers: STANDING_ANSWERS,
  standingAnswer,

  moves: {
    attack,
    use,
    move: buyMove,
    parry,
    dodge,
    ready,
    manoeuvre,
    check: checkMove,
    fire,
    wait,
    done,
    defend,
    takeHit,
    resist,
    stopForReadied,
    ...gmMoves,
  },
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
  statusesOf: (_, { state }) => (hasReadied(state) ? ["readied"] : []),
  rerollSealed,
};
