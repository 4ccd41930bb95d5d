import { standing } from "../engine/fight.ts";
import type { Form } from "../engine/form.ts";
import { movesFor } from "../engine/move.ts";
import { askTarget as askOpponent } from "../engine/targets.ts";
import { say, who } from "../text/phrase.ts";
import { bestSkill, poolDice, woundOf, type Approach } from "./approach.ts";
import { commit, openExchange } from "./exchange.ts";
import type { PoolFight, PoolFighter, PoolGame, Purpose } from "./game.ts";
import { defenceNote, expectedDefence, reckonAgainst, stakeOdds } from "./odds.ts";
import { unbeaten } from "./prospects.ts";
import { askGmApproach, askSkill, askStake, askStyle, askWeapon } from "./questions.ts";
import { whyNotMyTurn } from "./rounds.ts";
import { isLocked, lock, lockedWith, seatOf, unlock } from "./seats.ts";

const { move } = movesFor<PoolGame>();

function askVictim(form: Form, fight: PoolFight, me: PoolFighter): PoolFighter {
  const { lastTarget } = seatOf(fight, me);
  if (!isLocked(fight, me)) return askOpponent(form, fight, me, { usual: standing(fight, lastTarget) });
  return askOpponent(form, fight, me, { among: lockedWith(fight, me), usual: standing(fight, lastTarget) });
}

export const attack = move({
  icon: "hand-fist",
  fromSheet: ["weapon", "skill"],
  blocked: (fight, me) => (fight.play.sport ? say("pool.refusal.noFighting") : whyNotMyTurn(fight, me)),
  offers: () => [{ label: say("pool.move.attack"), primary: true }],
  ask(form, fight, me) {
    const target = askVictim(form, fight, me);
    const locked = isLocked(fight, me);
    const usable = me.stats.weapons.filter(({ equipped, ranged }) => equipped && !(locked && ranged));
    const weapon = askWeapon(form, usable, usable[0]);
    const purpose: Purpose = weapon?.ranged ? "ranged" : "melee";
    const stake = askStake(form, fight, me, 1, () => askStyle(form, me.stats, fight.settings, purpose));
    return { target, weapon, purpose, stake, dice: stake.dice };
  },
  outlook(fight, me, { target, weapon, purpose, stake }, visibility) {
    const reckoning = reckonAgainst(fight, target, purpose, stake.approach, visibility);
    reckoning.notes.push(say("pool.note.wound", { wound: woundOf(me.stats, stake.approach, weapon) }));
    if (isLocked(fight, me)) reckoning.notes.push(say("pool.note.locked"));
    return stakeOdds(fight, me, stake, reckoning);
  },
  run(fight, me, { target, weapon, purpose, stake }, context) {
    const mine = seatOf(fight, me);
    const theirs = seatOf(fight, target);
    if (purpose === "melee" && !theirs.unaware) lock(fight, me, target);
    openExchange(fight, purpose, commit(fight, me, stake, context, weapon), [target], context);
    mine.lastTarget = target.id;
    mine.unaware = theirs.unaware = false;
  },
});

export const escape = move({
  icon: "person-running",
  blocked: (fight, me) =>
    whyNotMyTurn(fight, me) ?? (isLocked(fight, me) ? undefined : say("pool.refusal.notLocked", { name: who(me) })),
  ask(form, fight, me) {
    const { stats } = me;
    const usual = bestSkill(stats, fight.settings, "agility", stats.skills);
    const propose = (): Approach =>
      askGmApproach(form, stats, usual) ?? { ...usual, skill: askSkill(form, stats.skills, usual.skill) };
    const stake = askStake(form, fight, me, 1, propose);
    return { stake, dice: stake.dice };
  },
  outlook(fight, me, { stake }, visibility) {
    const holders = lockedWith(fight, me);
    const counts = holders.map((holder) => expectedDefence(fight, holder, "escape", stake.approach, visibility));
    const defences = counts.filter((count) => count !== undefined).map((count) => poolDice(count));
    return stakeOdds(fight, me, stake, {
      prospect: defences.length === holders.length ? (dice) => unbeaten(dice, defences) : undefined,
      earnsSteps: false,
      notes: [...holders.map((holder, index) => defenceNote(holder, counts[index])), say("pool.note.escape")],
    });
  },
  run(fight, me, { stake }, context) {
    const holders = lockedWith(fight, me);
    unlock(fight, me);
    openExchange(fight, "escape", commit(fight, me, stake, context), holders, context);
  },
});
