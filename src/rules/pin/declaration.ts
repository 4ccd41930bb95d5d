import { othersOf } from "../engine/roster.ts";
import { standing } from "../engine/fight.ts";
import type { Form, Input } from "../engine/form.ts";
import { LIMITS } from "../limits.ts";
import { say, who, type Phrase, type Slot } from "../text/phrase.ts";
import { ABILITIES, abilityName, typeOf, type Ability } from "./abilities.ts";
import { askSecond, LADDER } from "./check.ts";
import { AIMS, type Aim, type Declaration, type PinFight, type PinFighter } from "./game.ts";
import { bestAttack, bestWeapon } from "./sheet.ts";
import { usualTarget } from "./targets.ts";

export function blankDeclaration(words: string, abilities: Ability[] = []): Declaration {
  return { words, abilities, difficulty: null, aim: null, target: null, weapon: null, modifier: 0 };
}

export function askWords(form: Form): string {
  return form.text("words", LIMITS.declaration);
}

export function askDifficulty(form: Form): number | null {
  return form.number("difficulty", { min: 1, max: LIMITS.amount, marks: LADDER }, undefined) ?? null;
}

export function askAim(form: Form): Aim {
  return form.pick("aim", AIMS, (aim) => say(`pin.aim.${aim}`));
}

function askWeapon(form: Form, { stats }: PinFighter, ability: Ability): string | null {
  const held = stats.weapons.filter((weapon) => weapon.equipped);
  return form.pickOrNone("weapon", held, ({ name }) => name, bestWeapon(stats, typeOf(ability)))?.id ?? null;
}

/** Each question is asked only while it matters. Left alone, the answers make the fighter's best attack. */
export function askDeclaration(form: Form, fight: PinFight, me: PinFighter): Declaration {
  const declaration = blankDeclaration(askWords(form));
  const first = form.pickOrNone("rating", ABILITIES, abilityName, bestAttack(me.stats));
  if (!first) return declaration;
  declaration.abilities = askSecond(form, first);
  declaration.difficulty = askDifficulty(form);
  if (declaration.difficulty === null) {
    const target = form.targetOrNone(othersOf(fight, me), usualTarget(fight, me));
    if (!target) return declaration;
    declaration.target = target.id;
    declaration.aim = askAim(form);
    if (declaration.aim === "harm") declaration.weapon = askWeapon(form, me, first);
  }
  declaration.modifier = form.modifier();
  return declaration;
}

/** The answers that reopen the dialog on a declaration. */
export function answersOf({ words, abilities, difficulty, aim, target, weapon, modifier }: Declaration): Input {
  const [rating = "", second] = abilities;
  if (!rating) return { words, rating };
  if (difficulty !== null) return { words, rating, second, difficulty, modifier };
  if (!aim || !target) return { words, rating, second, target: "" };
  return { words, rating, second, target, aim, modifier, weapon: aim === "harm" ? (weapon ?? "") : undefined };
}

/** What is rolled, and against what. */
export function summarise(fight: PinFight, { abilities, difficulty, aim, target, modifier }: Declaration): Phrase {
  if (!abilities.length) return say("pin.plan.free");
  let using: Slot = abilities.map(abilityName);
  if (modifier) using = say("pin.plan.modified", { using, modifier: modifier > 0 ? `+${modifier}` : `−${-modifier}` });
  if (difficulty !== null) return say("pin.plan.difficulty", { using, difficulty });
  if (!aim) return say("pin.plan.unopposed", { using });
  const opponent = standing(fight, target);
  return say(`pin.plan.${aim}`, { using, target: opponent ? who(opponent) : say("pin.plan.newTarget") });
}

export function describe(fight: PinFight, declaration: Declaration): Phrase {
  const summary = summarise(fight, declaration);
  return declaration.words ? say("pin.plan.worded", { words: declaration.words, summary }) : summary;
}
