import { standing } from "../engine/fight.ts";
import { prompted } from "../engine/prompts.ts";
import type { Row, TrackerModel } from "../engine/rule-set.ts";
import type { Visibility } from "../engine/visibility.ts";
import { progressBar } from "../progress/progress.ts";
import { detail, fromRoll, say, stat, who, type Phrase } from "../text/phrase.ts";
import { typeName } from "./abilities.ts";
import { describe } from "./declaration.ts";
import type { PinFight, PinFighter, PinPrompt } from "./game.ts";
import { challenge } from "./lines.ts";
import { hasSlotToPlay } from "./plans.ts";
import { contestOf } from "./responses.ts";
import type { Initiative, PinFighterState } from "./state.ts";
import { current, order, undeclared } from "./turns.ts";

type Badge = NonNullable<Row["badges"]>[number];

/** Beside the total the die would give away the Agility, so both are as secret as the sheet. */
function initiativeSum(fighter: PinFighter, { total, die, type, cost }: Initiative): Phrase {
  if (die === null) return say("pin.tracker.initiativeSet");
  const slots = { die: stat(fighter, die), agility: stat(fighter, total - die + cost), type: typeName(type) };
  const sum = say("pin.tracker.initiative", slots);
  return cost ? say("pin.tracker.slowed", { sum, cost }) : sum;
}

function badgesOf({ initiative, requiredType, lock, plan, responses, allowed }: PinFighterState): Badge[] {
  const badges: Badge[] = [];
  if (requiredType && !initiative) {
    badges.push({ icon: "right-left", label: say("pin.badge.requiredType", { type: typeName(requiredType) }) });
  }
  if (lock) badges.push({ icon: "lock", label: say("pin.badge.lock", { type: typeName(lock) }) });
  if (plan === "succeeded" || plan === "moving") badges.push({ icon: "check", label: say("pin.badge.succeeded") });
  if (plan === "lost") badges.push({ icon: "xmark", label: say("pin.badge.lost") });
  if (plan === "waiting" && responses) badges.push({ icon: "person-running", label: say("pin.badge.survives") });
  for (const allowance of allowed) badges.push({ icon: "gavel", label: say(`pin.badge.${allowance}`) });
  return badges;
}

function noteOf(fight: PinFight, fighter: PinFighter): Phrase | undefined {
  const { declaration, plan } = fighter.state;
  if (declaration) return say("pin.tracker.plan", { plan: detail(fighter, describe(fight, fighter, declaration)) });
  if (!fight.round) return undefined;
  return say(plan === "waiting" ? "pin.tracker.deciding" : "pin.tracker.noAction");
}

function rowOf(fight: PinFight, fighter: PinFighter, busy: Set<string>, visibility: Visibility): Row {
  if (fighter.out) return { fighter };
  const { state } = fighter;
  const { initiative } = state;
  const { chase } = fight.play;
  const pinner = standing(fight, state.under);
  return {
    fighter,
    score: initiative
      ? { value: detail(fighter, initiative.total), label: initiativeSum(fighter, initiative), icon: "bolt" }
      : undefined,
    progress: chase ? progressBar(fight, chase.progress, fighter) : undefined,
    note: noteOf(fight, fighter),
    badges: badgesOf(state),
    // Under an unseen pinner, the indent would point at the wrong row.
    nested: pinner !== undefined && visibility.sees(pinner.id),
    done: !hasSlotToPlay(state) && !busy.has(fighter.id),
  };
}

function promptHeadline(fight: PinFight, prompt: PinPrompt, visibility: Visibility): Phrase | undefined {
  const [first, ...rest] = prompted(fight).filter(({ id }) => !prompt.action.plan.item || visibility.sees(id));
  if (!first) return undefined;
  const contest = contestOf(fight, prompt, first);
  if (!rest.length) return challenge(contest);
  const { type, roll } = prompt.action;
  const slots = { name: who(contest.attacker), type: typeName(type), total: fromRoll(roll, roll.total) };
  return say("pin.tracker.several", { ...slots, targets: [first, ...rest].map(who) });
}

function headlineOf(fight: PinFight, visibility: Visibility): Phrase {
  if (fight.play.phase === "declare") {
    const count = undeclared(fight).filter(({ id }) => visibility.sees(id)).length;
    if (count) return say("pin.tracker.declare", { count });
    return say(visibility.viewer.gm ? "pin.tracker.close" : "pin.tracker.awaitClose");
  }
  const [prompt] = fight.prompts;
  const actor = current(fight);
  if (!actor) return say(fight.fighters.every(({ out }) => out) ? "outcome.nobody" : "pin.tracker.roundOver");
  return (prompt && promptHeadline(fight, prompt, visibility)) ?? say("pin.tracker.acts", { name: who(actor) });
}

export function tracker(fight: PinFight, visibility: Visibility): TrackerModel {
  const { phase, roundLength } = fight.play;
  const busy = new Set(fight.prompts.flatMap(({ by, reactions }) => [by, ...reactions.map(({ on }) => on)]));
  const group = {
    title: say(`pin.tracker.phase.${phase}`),
    note: say(`pin.length.${roundLength.unit}`, { count: roundLength.count }),
    rows: order(fight).map((fighter) => rowOf(fight, fighter, busy, visibility)),
  };
  return { headline: headlineOf(fight, visibility), groups: [group] };
}
