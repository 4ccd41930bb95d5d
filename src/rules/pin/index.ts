import * as v from "valibot";
import type { RuleSet } from "../engine/rule-set.ts";
import { act } from "./act.ts";
import { tracker } from "./tracker.ts";
import { check } from "./check.ts";
import { amend, declare, repeat } from "./declare.ts";
import { type Pin } from "./game.ts";
import { gmCalls } from "./gm-calls.ts";
import { byDefault, policy } from "./policy.ts";
import { respond, waive } from "./respond.ts";
import { awaited, current, order, prepare, prompted, settle } from "./round.ts";
import { sheet } from "./sheet.ts";
import { tools } from "./tools.ts";

/** Pin: everyone declares, and a faster action forces its target to respond. */
export const pin: RuleSet<Pin> = {
  id: "pin",
  icon: "thumbtack",
  sheet,
  check,
  settings: { pinMovesUp: true, pinOneRoll: false },
  statuses: ["pinned"],
  newPlay: prepare,
  // Initiative depends on the declarations, so the start only seats everyone.
  begin: settle,
  schemas: { play: v.any(), fighter: v.any(), action: v.any(), answer: v.any() },
  newFighter: () => ({}),
  reconcile: settle,
  advance: settle,
  resolve: () => undefined,
  announce: () => [],
  standingAnswers: [],
  standingAnswer: () => undefined,
  moves: { declare, repeat, act, respond, waive, amend, ...gmCalls },
  tools,
  order,
  current,
  prompted,
  awaited,
  byDefault,
  policy,
  tracker,
  statusesOf: ({ play: { contest } }, { id }) => (contest?.pin && contest.defender === id ? ["pinned"] : []),
};
