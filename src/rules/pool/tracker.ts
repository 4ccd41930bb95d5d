import { fighterAt } from "../engine/fight.ts";
import type { Row, TrackerModel } from "../engine/rule-set.ts";
import type { Visibility } from "../engine/visibility.ts";
import { isFinished, progressBar } from "../progress/progress.ts";
import { detail, say, stat, who, type Phrase } from "../text/phrase.ts";
import type { PoolFight, PoolFighter } from "./game.ts";
import { approachName, challengeOf, diceCount, ratingName, stepCount } from "./lines.ts";
import { isLocked, lockedWith } from "./locks.ts";
import { seesAwareness } from "./odds.ts";
import { hasPassed, poolOf } from "./pools.ts";
import { namedApproach } from "./questions.ts";
import { stillToAnswer } from "./resolve.ts";
import { outcome } from "./sport.ts";
import { awaited, isFleeing, order } from "./turns.ts";

type Badges = NonNullable<Row["badges"]>;

export function statusesOf(fight: PoolFight, fighter: PoolFighter): string[] {
  const statuses = isLocked(fight, fighter) ? ["locked"] : [];
  if (!fighter.state.pool) statuses.push("calledOut");
  return statuses;
}

function headlineOf(fight: PoolFight, visibility: Visibility): Phrase {
  const { sport } = fight.play;
  const result = sport && isFinished(sport) ? outcome(fight) : undefined;
  if (result) return result.text;
  const [prompt] = fight.prompts;
  const seen = (prompt ? stillToAnswer(fight, prompt) : awaited(fight)).filter(({ id }) => visibility.sees(id));
  const [first] = seen;
  if (!first) return say("pool.headline.waiting");
  if (!prompt)
    return say(isFleeing(fight, first) ? "pool.headline.fleeing" : "pool.headline.turn", { name: who(first) });
  const { by, action } = prompt;
  if (action.kind === "exchange") return challengeOf(action, fighterAt(fight, by), seen);
  return say("pool.headline.spend", { name: who(first), steps: stepCount(detail(first, action.steps)) });
}

function badgesOf(fight: PoolFight, fighter: PoolFighter, visibility: Visibility): Badges {
  const { pool, unaware } = fighter.state;
  const badges: Badges = [];
  if (pool && hasPassed(fight, fighter)) badges.push({ icon: "forward", label: say("pool.row.passed") });
  const named = namedApproach(fighter);
  if (named) {
    const approach = detail(fighter, approachName(named.talent, named.skill?.name));
    badges.push({ icon: "gavel", label: say("pool.row.named", { approach }) });
  }
  if (unaware && seesAwareness(visibility, fighter)) badges.push({ icon: "eye-slash", label: say("pool.row.unaware") });
  return badges;
}

function noteOf(fight: PoolFight, fighter: PoolFighter): Phrase | undefined {
  const { carried } = fighter.state;
  const locks = isLocked(fight, fighter) && say("pool.row.locked", { names: lockedWith(fight, fighter).map(who) });
  const keeps = carried > 0 && say("pool.row.carries", { dice: diceCount(detail(fighter, carried)) });
  return locks && keeps ? say("pool.both", { first: locks, second: keeps }) : locks || keeps || undefined;
}

function rowOf(fight: PoolFight, fighter: PoolFighter, visibility: Visibility): Row {
  const { sport } = fight.play;
  const progress = sport ? progressBar(fight, sport, fighter) : undefined;
  if (fighter.out) return { fighter, progress };
  const pool = poolOf(fight, fighter);
  return {
    fighter,
    progress,
    score: { value: (fight.round ? detail : stat)(fighter, pool), label: say("pool.row.pool"), icon: "dice" },
    note: noteOf(fight, fighter),
    badges: badgesOf(fight, fighter, visibility),
    done: !pool,
  };
}

function termsOf({ play: { sport, poolTalent } }: PoolFight): Phrase | undefined {
  const goal = sport && say(`pool.terms.${sport.kind}`, { steps: stepCount(sport.goal) });
  const source = poolTalent && say("pool.terms.source", { talent: ratingName(poolTalent) });
  return goal && source ? say("pool.both", { first: goal, second: source }) : (goal ?? source ?? undefined);
}

export function tracker(fight: PoolFight, visibility: Visibility): TrackerModel {
  const rows = order(fight).map((fighter) => rowOf(fight, fighter, visibility));
  return { headline: headlineOf(fight, visibility), groups: [{ note: termsOf(fight), rows }] };
}
