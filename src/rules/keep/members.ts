import { standing } from "../engine/fight.ts";
import type { Form } from "../engine/form.ts";
import { askTarget as askOpponent } from "../engine/targets.ts";
import { say, who, type Phrase } from "../text/phrase.ts";
import { ACTION_POINTS, type KeepFight, type KeepFighter, type Member } from "./game.ts";

export function newMember(): Member {
  return {
    points: 0,
    nextPoints: ACTION_POINTS,
    lastTurn: 0,
    parry: false,
    dodge: false,
    triggers: [],
    offBalance: false,
    lastTarget: null,
  };
}

/** Nothing is stored about anyone until the fight starts. */
export function memberOf(fight: KeepFight, fighter: KeepFighter): Member {
  return fight.play.members[fighter.id] ?? newMember();
}

export function hasReadied(member: Member): boolean {
  return member.parry || member.dodge || member.triggers.length > 0;
}

export function loseReadied(member: Member): void {
  member.parry = member.dodge = false;
  if (member.triggers.length) member.triggers = [];
}

export function prompted(fight: KeepFight): KeepFighter | undefined {
  return standing(fight, fight.play.prompt?.on);
}

export function whilePrompted(fight: KeepFight): Phrase | undefined {
  const target = prompted(fight);
  return target && say("keep.refusal.prompted", { name: who(target) });
}

/** Why `me` cannot spend an action point now. */
export function cannotAct(fight: KeepFight, me: KeepFighter): Phrase | undefined {
  if (me.side !== fight.play.acting) return say("keep.refusal.notYourTurn", { name: who(me) });
  if (!memberOf(fight, me).points) return say("keep.refusal.noPoints", { name: who(me) });
  return whilePrompted(fight);
}

export function spendPoint(fight: KeepFight, me: KeepFighter): void {
  memberOf(fight, me).points--;
}

export function askTarget(form: Form, fight: KeepFight, me: KeepFighter): KeepFighter {
  return askOpponent(form, fight, me, { usual: standing(fight, memberOf(fight, me).lastTarget) });
}
