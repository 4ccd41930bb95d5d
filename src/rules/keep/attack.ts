import type { Dice } from "../dice/dice.ts";
import { oddsOf } from "../dice/odds.ts";
import type { MoveContext } from "../engine/events.ts";
import type { Form } from "../engine/form.ts";
import { movesFor, type OddsPreview } from "../engine/move.ts";
import type { Visibility } from "../engine/visibility.ts";
import { detail, percent, say, who, type Phrase } from "../text/phrase.ts";
import type { Keep, KeepFight, KeepFighter, Weapon } from "./game.ts";
import { askTarget, cannotAct, memberOf, spendPoint, whilePrompted } from "./members.ts";
import { d6, weaponLabel, weaponNote } from "./rolls.ts";
import { canDefend, defenceScore, deliver, totalToHit } from "./strike.ts";

const { move } = movesFor<Keep>();

/** An exploding d6 goes this far beyond a total less than once in 10^15 rolls. */
const D6_REACH = 120;

type AttackPlan = { target: KeepFighter; weapon: Weapon; dice: Dice };

function askAttack(form: Form, fight: KeepFight, me: KeepFighter): AttackPlan {
  const target = askTarget(form, fight, me);
  const weapon = form.pick("weapon", me.stats.wielded, weaponLabel);
  return { target, weapon, dice: d6(fight.settings, weapon.attack + form.modifier()) };
}

/** The chance to hit and then withstand the target's active defence. */
function chancePastDefence(fight: KeepFight, { target, weapon, dice }: AttackPlan): number {
  const attack = oddsOf(dice);
  const defence = oddsOf(d6(fight.settings, defenceScore(target, weapon.metBy)));
  const least = Math.max(totalToHit(fight, target), attack.min);
  let chance = 0;
  for (let total = least; total < least + D6_REACH; total++) {
    chance += attack.exactly(total) * (1 - defence.atLeast(total + 1));
  }
  return chance;
}

function attackOdds(fight: KeepFight, _: KeepFighter, plan: AttackPlan, visibility: Visibility): OddsPreview {
  const { target, weapon, dice } = plan;
  const notes = [weaponNote(weapon)];
  const defends = canDefend(fight, target, weapon.metBy);
  if (!visibility.seesStats(target.id)) {
    if (defends) notes.push(say(`keep.${weapon.metBy}.open`, { name: who(target) }));
    return { notes };
  }
  if (defends) {
    const chance = percent(chancePastDefence(fight, plan));
    notes.push(say(`keep.${weapon.metBy}.openOdds`, { name: who(target), chance }));
  }
  const need = totalToHit(fight, target);
  return { chance: oddsOf(dice).atLeast(need), need, notes };
}

function rollAttack(
  fight: KeepFight,
  me: KeepFighter,
  { target, weapon, dice }: AttackPlan,
  context: MoveContext,
): void {
  const strike = { kind: "attack", by: me.id, on: target.id, roll: context.roll(me, dice), weapon } as const;
  deliver(fight, { strike, attacker: me, target }, context);
}

export const attack = move({
  icon: "hand-fist",
  fromSheet: ["weapon"],
  blocked: cannotAct,
  offers: () => [{ label: say("keep.move.attack"), primary: true }],
  ask: askAttack,
  outlook: attackOdds,
  run(fight, me, plan, context) {
    spendPoint(fight, me);
    rollAttack(fight, me, plan, context);
  },
});

export function triggerLabel(me: KeepFighter, trigger: string): Phrase {
  return trigger ? say("keep.board.trigger", { trigger: detail(me, trigger) }) : say("keep.board.noTrigger");
}

/** Makes an attack that Ready has paid for. */
export const fire = move<AttackPlan & { index: number }>({
  icon: "bolt",
  fromSheet: ["weapon"],
  blocked: (fight, me) =>
    memberOf(fight, me).triggers.length ? whilePrompted(fight) : say("keep.refusal.noTrigger", { name: who(me) }),
  ask(form, fight, me) {
    const readied = memberOf(fight, me).triggers.map((trigger, index) => ({ id: `${index + 1}`, trigger, index }));
    const { index } = form.pick("readied", readied, ({ trigger }) => triggerLabel(me, trigger));
    return { index, ...askAttack(form, fight, me) };
  },
  outlook: attackOdds,
  run(fight, me, plan, context) {
    memberOf(fight, me).triggers.splice(plan.index, 1);
    rollAttack(fight, me, plan, context);
  },
});
