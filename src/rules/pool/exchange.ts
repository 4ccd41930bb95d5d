import { standing } from "../engine/fight.ts";
import type { Line, MoveContext } from "../engine/events.ts";
import type { Rolled } from "../dice/dice.ts";
import { answersInPerson } from "../engine/prompts.ts";
import { detail, fromRoll, say, who, type Phrase } from "../text/phrase.ts";
import { poolDice, woundOf } from "./approach.ts";
import type { Commitment, Exchange, PoolFight, PoolFighter, Purpose, Weapon } from "./game.ts";
import { approachName, challengeOf, stepCount } from "./phrases.ts";
import type { Stake } from "./questions.ts";
import { markActed, seatOf } from "./seats.ts";
import { gainGround } from "./sport.ts";
import { spendObviousAwards, stepsWon } from "./steps.ts";

/** One fighter's part in an exchange. */
interface Party {
  fighter: PoolFighter;
  commitment: Commitment;
}

export const isCombat = (purpose: Purpose): boolean => purpose !== "opposed" && purpose !== "advance";

/** No modifier takes a score below 0. */
export const scoreOf = (roll: Rolled): number => Math.max(roll.total, 0);

export function mayOnlyRestore({ settings }: PoolFight, defenceAgainst: Purpose): boolean {
  return defenceAgainst === "ranged" || settings.poolDefenderOnlyRestores;
}

/** Takes the dice from the pool and rolls them. */
export function commit(
  fight: PoolFight,
  me: PoolFighter,
  stake: Stake,
  context: MoveContext,
  weapon?: Weapon,
): Commitment {
  const { approach, count, dice } = stake;
  const seat = seatOf(fight, me);
  seat.pool -= count;
  if (count && seat.named) delete seat.named;
  return {
    roll: context.roll(me, dice),
    talent: approach.talent,
    skillName: approach.skill?.name ?? null,
    wound: woundOf(me.stats, approach, weapon),
  };
}

export function shownRoll(
  fighter: PoolFighter,
  { roll, talent, skillName }: Commitment,
): { label: Phrase; roll: Rolled } {
  const approach = detail(fighter, approachName(talent, skillName));
  return { label: say("pool.rollLabel", { approach }), roll };
}

/** The defence of one who has no choice but to roll nothing. */
function noDefence(defender: PoolFighter, { talent }: Commitment, context: MoveContext): Commitment {
  return { roll: context.roll(defender, poolDice(0)), talent, skillName: null, wound: 1 };
}

function explain(fight: PoolFight, won: Rolled, lost: Rolled, steps: number | undefined): Phrase {
  const scores = { high: fromRoll(won, scoreOf(won)), low: fromRoll(lost, scoreOf(lost)) };
  if (scoreOf(won) === scoreOf(lost)) return say("pool.why.tie", scores);
  const beats = say(lost.faces.length ? "pool.why.beats" : "pool.why.beatsNothing", scores);
  if (steps === undefined) return say("pool.why.plain", { beats });
  const onMargin = fight.settings.poolMarginSteps;
  const count = fromRoll(won, onMargin ? fromRoll(lost, steps) : steps);
  return say(onMargin ? "pool.why.margin" : "pool.why.score", { beats, steps: stepCount(count) });
}

function resultLine(purpose: Purpose, actor: Party, defender: Party, lead: number, why: Phrase): Line {
  const rolled = [actor, defender].filter(({ commitment }) => commitment.roll.faces.length);
  const result = lead > 0 ? "won" : lead < 0 ? "lost" : "tied";
  const kind = purpose === "advance" ? "opposed" : purpose;
  return {
    by: actor.fighter.id,
    on: defender.fighter.id,
    text: say(`pool.result.${kind}.${result}`, { name: who(actor.fighter), target: who(defender.fighter) }),
    why,
    rolls: rolled.map(({ fighter, commitment }) => shownRoll(fighter, commitment)),
    tone: lead ? (lead > 0 ? "success" : "failure") : undefined,
  };
}

function compare(fight: PoolFight, purpose: Purpose, actor: Party, defender: Party, context: MoveContext): void {
  const lead = scoreOf(actor.commitment.roll) - scoreOf(defender.commitment.roll);
  const winner = lead < 0 ? defender : actor;
  const loser = lead < 0 ? actor : defender;
  const { roll, wound } = winner.commitment;
  const beaten = loser.commitment.roll;
  const earns = purpose === "escape" ? winner === defender : purpose !== "opposed";
  const steps = earns ? stepsWon(scoreOf(roll), scoreOf(beaten), fight.settings.poolMarginSteps) : undefined;
  const restoreOnly = isCombat(purpose) && lead < 0 && mayOnlyRestore(fight, purpose);
  if (context.tell) {
    const why = explain(fight, roll, beaten, steps);
    const full = restoreOnly && steps ? say("pool.why.restoreOnly", { why }) : why;
    context.tell(resultLine(purpose, actor, defender, lead, full));
  }
  if (!steps) return;
  const { sport, awards } = fight.play;
  if (sport) gainGround(sport, winner.fighter, steps, context);
  else awards.push({ winner: winner.fighter.id, loser: loser.fighter.id, steps, wound, restoreOnly });
}

function partyTo(fight: PoolFight, commitment: Commitment): Party {
  const fighter = standing(fight, commitment.roll.by);
  if (!fighter) throw new Error("An exchange holds the dice of someone who has left the fight.");
  return { fighter, commitment };
}

/** Asks the next defender or, once all have committed, breaks the seal. */
export function continueExchange(fight: PoolFight, exchange: Exchange, context: MoveContext): void {
  const actor = partyTo(fight, exchange.action);
  const next = standing(fight, exchange.waiting[0]);
  if (next) {
    fight.play.exchange = exchange;
    if (!answersInPerson(fight, next)) return;
    context.tell?.({ by: actor.fighter.id, on: next.id, text: challengeOf(exchange, actor.fighter, next) });
    return;
  }
  fight.play.exchange = null;
  for (const defence of exchange.defences) compare(fight, exchange.purpose, actor, partyTo(fight, defence), context);
  spendObviousAwards(fight, context);
}

/** An unaware target rolls no defence against an attack. */
export function canDefend(fight: PoolFight, defender: PoolFighter, purpose: Purpose): boolean {
  const { pool, unaware } = seatOf(fight, defender);
  return pool > 0 && !(unaware && (purpose === "melee" || purpose === "ranged"));
}

export function openExchange(
  fight: PoolFight,
  purpose: Purpose,
  action: Commitment,
  defenders: PoolFighter[],
  context: MoveContext,
): void {
  markActed(fight, partyTo(fight, action).fighter);
  const exchange: Exchange = { purpose, action, waiting: [], defences: [] };
  for (const defender of defenders) {
    if (canDefend(fight, defender, purpose)) exchange.waiting.push(defender.id);
    else exchange.defences.push(noDefence(defender, action, context));
  }
  continueExchange(fight, exchange, context);
}
