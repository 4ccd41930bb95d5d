import { standing } from "../engine/fight.ts";
import type { MoveContext } from "../engine/events.ts";
import { say, who, type Phrase } from "../text/phrase.ts";
import { DIE_FACES } from "./approach.ts";
import type { PoolFight, PoolFighter, PoolPlay } from "./game.ts";
import { byPrecedence, freshPool, seatOf, takeSeat } from "./seats.ts";
import { forgetGoneTeams } from "./sport.ts";

export function prepare(): PoolPlay {
  return { seats: {}, turn: null, exchange: null, awards: [], poolTalent: null, sport: null };
}

export function begin(fight: PoolFight, context: MoveContext): void {
  const sharing = new Map<number, number>();
  for (const { stats } of fight.fighters) {
    sharing.set(stats.derived.initiative, (sharing.get(stats.derived.initiative) ?? 0) + 1);
  }
  for (const fighter of fight.fighters) {
    const seat = takeSeat(fight, fighter);
    seat.pool ||= freshPool(fight, fighter);
    // Only equal Initiatives can come to a roll-off. It is two dice, read as tens and units.
    if (sharing.get(fighter.stats.derived.initiative) === 1) continue;
    seat.rollOff = context.die(DIE_FACES) * DIE_FACES + context.die(DIE_FACES);
  }
}

export function actionIsOpen({ play }: PoolFight): boolean {
  return play.exchange !== null || play.awards.length > 0;
}

export function promptedId({ play: { exchange, awards } }: PoolFight): string | undefined {
  // When the last defender to be asked has left, it falls to the actor to show the dice.
  return exchange ? (exchange.waiting[0] ?? exchange.action.roll.by) : awards[0]?.winner;
}

export function whyNotNow(fight: PoolFight): Phrase | undefined {
  return actionIsOpen(fight) ? say("pool.refusal.actionOpen") : undefined;
}

export function whyNotMyTurn(fight: PoolFight, me: PoolFighter): Phrase | undefined {
  if (fight.play.turn === me.id) return whyNotNow(fight);
  return say(seatOf(fight, me).pool ? "pool.refusal.notYourTurn" : "pool.refusal.calledOut", { name: who(me) });
}

function settleSeats(fight: PoolFight): void {
  const { seats, sport } = fight.play;
  const stands = (id: string): boolean => standing(fight, id) !== undefined;
  for (const id in seats) if (!fight.byId.has(id)) delete seats[id];
  if (sport) forgetGoneTeams(fight, sport);
  for (const fighter of fight.fighters) {
    const seat = takeSeat(fight, fighter);
    if (fighter.out) seat.pool = seat.carried = seat.lockedWith.length = 0;
    if (!seat.lockedWith.every(stands)) seat.lockedWith = seat.lockedWith.filter(stands);
    if (seat.lastTarget && !stands(seat.lastTarget)) seat.lastTarget = null;
  }
}

function settleAction(fight: PoolFight): void {
  const { play } = fight;
  const { exchange } = play;
  play.awards = play.awards.filter(({ winner, loser }) => standing(fight, winner) && standing(fight, loser));
  if (!exchange) return;
  exchange.waiting = exchange.waiting.filter((id) => standing(fight, id));
  exchange.defences = exchange.defences.filter(({ roll }) => standing(fight, roll.by));
  const opposed = exchange.waiting.length + exchange.defences.length > 0;
  if (!opposed || !standing(fight, exchange.action.roll.by)) play.exchange = null;
}

/** The largest pool that has not passed. */
function nextToAct(fight: PoolFight): PoolFighter | undefined {
  let next: PoolFighter | undefined;
  for (const fighter of fight.fighters) {
    const { pool, passed } = seatOf(fight, fighter);
    if (pool && !passed && (!next || byPrecedence(fight, fighter, next) < 0)) next = fighter;
  }
  return next;
}

function offerFromTheTop(fight: PoolFight): PoolFighter | undefined {
  for (const fighter of fight.fighters) seatOf(fight, fighter).passed = false;
  return nextToAct(fight);
}

function startNextRound(fight: PoolFight): PoolFighter | undefined {
  const stillIn = fight.fighters.filter((fighter) => !fighter.out);
  if (stillIn.length) fight.round++;
  for (const fighter of stillIn) {
    const seat = seatOf(fight, fighter);
    seat.pool = freshPool(fight, fighter) + seat.carried;
    seat.carried = 0;
  }
  return nextToAct(fight);
}

export function settle(fight: PoolFight): void {
  settleSeats(fight);
  if (actionIsOpen(fight)) settleAction(fight);
  if (actionIsOpen(fight)) return;
  fight.play.turn = (nextToAct(fight) ?? offerFromTheTop(fight) ?? startNextRound(fight))?.id ?? null;
}
