import type { SheetRules } from "../character.ts";
import type { Fight, Fighter, FighterData, Game, LineUp } from "./fight.ts";

const NOBODY: readonly never[] = [];

export function isDown({ sheet }: { sheet: SheetRules }, { tracks }: Pick<FighterData, "tracks">): boolean {
  for (const { id, vital } of sheet.tracks) if (vital && tracks[id]?.value === 0) return true;
  return false;
}

/** Call it after changing who is in the fight, or on which side. */
export function noteRosterChange(fight: Fight): void {
  fight.rosterChanged = true;
  fight.lineUp = undefined;
}

export function refreshOut(fight: Fight, fighter: Fighter): void {
  const out = fighter.defeated || fighter.withdrawn || isDown(fight.rules, fighter);
  if (out === fighter.out) return;
  fighter.out = out;
  noteRosterChange(fight);
}

/** This fighter, and any others who are tokens of the same linked actor. */
export function twinsOf<G extends Game>(fight: Fight<G>, fighter: Fighter<G>): Fighter<G>[] {
  return fight.hasTwins ? fight.fighters.filter(({ tracks }) => tracks === fighter.tracks) : [fighter];
}

export function lineUpOf<G extends Game>(fight: Fight<G>): LineUp<G> {
  if (fight.lineUp) return fight.lineUp;
  const lineUp: LineUp<G> = { sides: new Map(), foes: new Map(), anyHidden: false, bookmark: undefined };
  for (const fighter of fight.fighters) {
    if (fighter.out) continue;
    lineUp.anyHidden ||= fighter.hidden;
    const side = lineUp.sides.get(fighter.side);
    if (side) side.push(fighter);
    else lineUp.sides.set(fighter.side, [fighter]);
  }
  return (fight.lineUp = lineUp);
}

/** Those on a side who are still in. */
export function standingOn<G extends Game>(fight: Fight<G>, side: string): readonly Fighter<G>[] {
  return lineUpOf(fight).sides.get(side) ?? NOBODY;
}

/** Whether `me` knows that `other` is there. A player's character knows of nobody hidden. */
export function knowsOf(me: Fighter, other: Fighter): boolean {
  return me.npc || !other.hidden;
}

/** The foes that a default or a policy may pick from. */
export function knownFoes<G extends Game>(fight: Fight<G>, me: Fighter<G>): readonly Fighter<G>[] {
  const lineUp = lineUpOf(fight);
  let foes = lineUp.foes.get(me.side);
  if (!foes) lineUp.foes.set(me.side, (foes = fight.fighters.filter(({ out, side }) => !out && side !== me.side)));
  return lineUp.anyHidden ? foes.filter((foe) => knowsOf(me, foe)) : foes;
}

/** The foe whom `me` last went for, while they are still a foe in sight. */
export function lastFoe<G extends Game>(fight: Fight<G>, me: Fighter<G>): Fighter<G> | undefined {
  const last = me.lastTarget ? fight.byId.get(me.lastTarget) : undefined;
  return last && !last.out && last.side !== me.side && knowsOf(me, last) ? last : undefined;
}

/** Everyone `me` could act on, foes first. */
export function othersOf<G extends Game>(fight: Fight<G>, me: Fighter<G>): Fighter<G>[] {
  const others = fight.fighters.filter((other) => !other.out && other !== me);
  return [...others.filter(({ side }) => side !== me.side), ...others.filter(({ side }) => side === me.side)];
}
