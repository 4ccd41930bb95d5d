import { standing } from "../engine/fight.ts";
import { ACTION_POINTS, type KeepFight, type KeepFighter } from "./game.ts";
import { findSide, seatSide } from "./initiative.ts";
import { loseReadied, memberOf, newMember, prompted } from "./members.ts";

/** Forgets the gone, seats newcomers, and takes from each what they can no longer hold. */
function seatFighters(fight: KeepFight): void {
  const { play } = fight;
  for (const id in play.members) if (!fight.byId.has(id)) delete play.members[id];
  let seated: string | undefined;
  for (const fighter of fight.fighters) {
    if (fighter.side !== seated) seated = seatSide(fight, fighter.side).id;
    const member = (play.members[fighter.id] ??= newMember());
    if (member.lastTarget && !standing(fight, member.lastTarget)) member.lastTarget = null;
    if (fighter.out || fighter.side !== play.acting) member.points = 0;
    if (fighter.out) {
      loseReadied(member);
      member.offBalance = false;
      member.nextPoints = ACTION_POINTS;
    }
  }
}

/** Starts the turn of each on the acting side who has had none this round. Says whether any of them can act. */
function fillPoints(fight: KeepFight): boolean {
  const { round, play } = fight;
  if (findSide(fight, play.acting)?.lastTurn !== round) return false;
  let canAct = false;
  for (const fighter of fight.fighters) {
    if (fighter.out || fighter.side !== play.acting) continue;
    const member = memberOf(fight, fighter);
    if (member.lastTurn < round) {
      member.lastTurn = round;
      member.points = member.nextPoints;
      member.nextPoints = ACTION_POINTS;
      member.offBalance = false;
      loseReadied(member);
    }
    if (member.points) canAct = true;
  }
  return canAct;
}

export function settle(fight: KeepFight): void {
  const { play } = fight;
  seatFighters(fight);
  if (play.prompt && !(standing(fight, play.prompt.by) && prompted(fight))) play.prompt = null;
  if (fillPoints(fight) || play.prompt) return;

  const present = new Set(fight.fighters.filter((fighter) => !fighter.out).map((fighter) => fighter.side));
  if (!present.size) return;
  do {
    const next = play.sides.find((side) => side.lastTurn < fight.round && present.has(side.id));
    if (next) next.lastTurn = fight.round;
    else fight.round++;
    play.acting = next?.id ?? null;
  } while (!fillPoints(fight));
}

/** Those of the acting side who have points left. */
export function ableToAct(fight: KeepFight): KeepFighter[] {
  return fight.fighters.filter((fighter) => memberOf(fight, fighter).points > 0);
}

export function awaited(fight: KeepFight): KeepFighter[] {
  const target = prompted(fight);
  return target ? [target] : ableToAct(fight);
}

export function current(fight: KeepFight): KeepFighter | undefined {
  const challenger = standing(fight, fight.play.prompt?.by);
  return challenger?.side === fight.play.acting ? challenger : (ableToAct(fight)[0] ?? challenger);
}
