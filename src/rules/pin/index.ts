import { promptFor } from "../engine/prompts.ts";
import type { RuleSet } from "../engine/rule-set.ts";
import { pinBasics } from "./basics.ts";
import { endChase, outcome } from "./chase.ts";
import { migratePin } from "./format-1.ts";
import type { Pin } from "./game.ts";
import { gmMoves } from "./gm-moves.ts";
import { gmTools } from "./gm-tools.ts";
import { movement } from "./movement.ts";
import { act, closeIn, pass } from "./moves/act.ts";
import { respond, waive } from "./moves/answers.ts";
import { amend, declare, repeat, use } from "./moves/declare.ts";
import { byDefault, policy, standingAnswer, STANDING_ANSWERS } from "./policy.ts";
import { announce, resolve } from "./resolve.ts";
import { contestOf } from "./responses.ts";
import { newFighter, newPlay, schemas } from "./state.ts";
import { tracker } from "./tracker.ts";
import { advance, awaited, begin, current, order, reconcile } from "./turns.ts";
import { resistance, useDice } from "./uses.ts";

/** Pin: everyone declares, and a faster action forces its target to respond. */
export const pin: RuleSet<Pin> = {
  ...pinBasics,
  schemas,
  fromFormat1: migratePin,
  newPlay,
  newFighter,
  beforeReset: endChase,
  begin,
  reconcile,
  advance,
  resolve,
  announce,
  standingAnswers: STANDING_ANSWERS,
  standingAnswer,
  moves: { act, closeIn, pass, respond, declare, repeat, use, waive, amend, ...gmMoves },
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
  outcome,
  statusesOf(fight, fighter) {
    const prompt = promptFor(fight, fighter);
    return prompt && contestOf(fight, prompt, fighter).pin ? ["pinned"] : [];
  },
};
