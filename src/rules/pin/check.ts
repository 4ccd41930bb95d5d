import type { Form } from "../engine/form.ts";
import { ladderOf } from "../engine/questions.ts";
import type { CheckRules } from "../engine/rule-set.ts";
import { say } from "../text/phrase.ts";
import { ABILITIES, ABILITIES_OF, abilityName, typeOf, type Ability } from "./abilities.ts";
import type { Pin } from "./game.ts";
import { freshDice } from "./rolls.ts";
import { bestAttackOf } from "./sheet.ts";

export const LADDER = ladderOf({ easy: 4, tricky: 6, hard: 8, extreme: 10 }, (rung) => say(`pin.difficulty.${rung}`));

/** Asks whether the action is complex, and returns its one or two abilities. */
export function askSecond(form: Form, first: Ability): Ability[] {
  if (!form.drafting && form.peek("second") === undefined) return [first];
  const others = ABILITIES_OF[typeOf(first)].filter((ability) => ability !== first);
  const second = form.pickOrNone("second", others, abilityName);
  return second ? [first, second] : [first];
}

export const check: CheckRules<Pin> = {
  ladder: LADDER,
  challengerWinsTies: false,
  ask(form, stats) {
    const weapon = form.has("weapon") ? form.pickOrNone("weapon", stats.weapons, ({ name }) => name) : undefined;
    const usual = weapon ? bestAttackOf(stats, weapon.type) : stats.attack;
    const first = form.pick("rating", ABILITIES, abilityName, usual);
    const abilities = askSecond(form, first);
    const slots = { abilities: abilities.map(abilityName), weapon: weapon?.name ?? "" };
    return {
      label: say(weapon ? "pin.check.armed" : "pin.check.plain", slots),
      dice: freshDice(stats, abilities, stats.bonuses.actions + form.modifier()),
      harm: weapon && { track: weapon.type, amount: Math.max(0, weapon.damage + stats.bonuses.harm) },
      note: abilities.length > 1 ? say("pin.note.complex") : undefined,
    };
  },
};
