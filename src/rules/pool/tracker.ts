import { standing } from "../engine/fight.ts";
import type { TrackerModel, Row } from "../engine/rule-set.ts";
import type { Visibility } from "../engine/visibility.ts";
import { detail, say, stat, who, type Phrase } from "../text/phrase.ts";
import type { PoolFight, PoolFighter } from "./game.ts";
import { approachName, challengeOf, diceCount, ratingName, stepCount } from "./phrases.ts";
import { promptedId } from "./rounds.ts";
import { isLocked, lockedWith, namedApproach, order, poolOf, seatOf } from "./seats.ts";
import { isFinished, outcome, progressOf } from "./sport.ts";

type Badges = NonNullable<Row["badges"]>;

export function statusesOf(fight: PoolFight, fighter: PoolFighter): string[] {
  const statuses = isLocked(fight, fighter) ? ["locked"] : [];
  if (!seatOf(fight, fighter).pool) statuses.push("calledOut");
  return statuses;
}

function headlineOf(fight: PoolFight, visibility: Visibility): Phrase {
  const { exchange, awards, sport, turn } = fight.play;
  const result = sport && isFinished(sport) ? outcome(fight) : undefined;
  if (result) return result.text;
  const actor = standing(fight, turn);
  const awaited = standing(fight, promptedId(fight)) ?? actor;
  if (!actor || !awaited || !visibility.sees(awaited.id)) return say("pool.headline.waiting");
  const name = who(awaited);
  if (exchange) {
    return awaited === actor ? say("pool.headline.reveal", { name }) : challengeOf(exchange, actor, awaited);
  }
  const [award] = awards;
  if (award) return say("pool.headline.spend", { name, steps: stepCount(detail(awaited, award.steps)) });
  return say("pool.headline.turn", { name });
}

function badgesOf(fight: PoolFight, fighter: PoolFighter, visibility: Visibility): Badges {
  const { pool, passed, unaware } = seatOf(fight, fighter);
  const badges: Badges = [];
  if (passed && pool) badges.push({ icon: "forward", label: say("pool.row.passed") });
  const named = namedApproach(fight, fighter);
  if (named) {
    const approach = detail(fighter, approachName(named.talent, named.skill?.name));
    badges.push({ icon: "gavel", label: say("pool.row.named", { approach }) });
  }
  // To tell a player that their character is unaware is to tell them of the ambush.
  if (unaware && (visibility.viewer.gm || fighter.npc))
    badges.push({ icon: "eye-slash", label: say("pool.row.unaware") });
  return badges;
}

function noteOf(fight: PoolFight, fighter: PoolFighter): Phrase | undefined {
  const { carried } = seatOf(fight, fighter);
  const locks = isLocked(fight, fighter) && say("pool.row.locked", { names: lockedWith(fight, fighter).map(who) });
  const keeps = carried > 0 && say("pool.row.carries", { dice: diceCount(detail(fighter, carried)) });
  return locks && keeps ? say("pool.both", { first: locks, second: keeps }) : locks || keeps || undefined;
}

function rowOf(fight: PoolFight, fighter: PoolFighter, visibility: Visibility): Row {
  const { sport } = fight.play;
  const meter = sport
    ? { value: Math.min(progressOf(sport, fighter), sport.goal), max: sport.goal, label: say("pool.row.progress") }
    : undefined;
  if (fighter.out) return { fighter, meter };
  const pool = poolOf(fight, fighter);
  return {
    fighter,
    meter,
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
