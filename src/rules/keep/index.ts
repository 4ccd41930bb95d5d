import * as v from "valibot";
import type { RuleSet } from "../engine/rule-set.ts";
import { checkInFight, dodge, done, parry, ready, walk } from "./actions.ts";
import { attack, fire } from "./attack.ts";
import { tracker } from "./tracker.ts";
import { defend, takeHit } from "./defence.ts";
import type { Keep } from "./game.ts";
import { gmMoves, tools } from "./gm.ts";
import { lineUp, rollInitiative } from "./initiative.ts";
import { manoeuvre, resist } from "./manoeuvre.ts";
import { hasReadied, memberOf, prompted } from "./members.ts";
import { byDefault, policy } from "./policy.ts";
import { check } from "./rolls.ts";
import { sheet } from "./sheet.ts";
import { awaited, current, settle } from "./turns.ts";

/** Roll-and-keep checks, initiative by side, and three action points a round. */
export const keep: RuleSet<Keep> = {
  id: "keep",
  icon: "chess-rook",
  sheet,
  check,
  settings: { keepTiesHit: true, keepD6Explodes: true },
  statuses: ["readied"],

  newPlay: () => ({ sides: [], ordered: false, ambusher: null, acting: null, members: {}, prompt: null }),
  begin: rollInitiative,
  schemas: { play: v.any(), fighter: v.any(), action: v.any(), answer: v.any() },
  newFighter: () => ({}),
  reconcile: settle,
  advance: settle,
  resolve: () => undefined,
  announce: () => [],
  standingAnswers: [],
  standingAnswer: () => undefined,

  moves: {
    attack,
    move: walk,
    parry,
    dodge,
    ready,
    manoeuvre,
    check: checkInFight,
    fire,
    done,
    defend,
    takeHit,
    resist,
    ...gmMoves,
  },
  tools,

  order: (fight) => lineUp(fight).flatMap(({ fighters }) => fighters),
  current,
  prompted,
  awaited,
  byDefault,
  policy,

  tracker,
  statusesOf: (fight, fighter) => (hasReadied(memberOf(fight, fighter)) ? ["readied"] : []),
};
