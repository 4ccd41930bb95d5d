import { fold, type Answers, type Form } from "../engine/form.ts";
import { askTargetOrNone } from "../engine/targets.ts";
import { LIMITS } from "../limits.ts";
import { askReach } from "../movement/reach.ts";
import { say, who, type Phrase, type Slot } from "../text/phrase.ts";
import { askItemOrNone, askModifier, askUseTargets, type UsePlan } from "../uses/ask.ts";
import { usableAt, type Usable } from "../uses/items.ts";
import { ABILITIES, abilityName, typeOf, type Ability } from "./abilities.ts";
import { askSecond, LADDER } from "./check.ts";
import type { Pin, PinFight, PinFighter, Weapon } from "./game.ts";
import { askLanding, mayNameLanding } from "./leap.ts";
import { heldWeapons, moveLeft, planReach, reachWith, weaponFor } from "./movement.ts";
import { USUAL_DIFFICULTY } from "./rolls.ts";
import { bestAttackOf, bestWeapon } from "./sheet.ts";
import { AIMS, newDeclaration, type Aim, type Declaration } from "./state.ts";
import { foeWithin, isKnownFoe, likelyFoes, targetsLeft, type Course } from "./targets.ts";
import { abilitiesFor, resistanceTo } from "./uses.ts";

/** A declaration, with what it would come to if it were played at once. */
export type Declared = Course & { declaration: Declaration };

const DIFFICULTY = { min: 1, max: LIMITS.amount, marks: LADDER };
const nameOf = ({ name }: Weapon): string => name;
const aimName = (aim: Aim): Phrase => say(`pin.aim.${aim}`);

export function askWords(form: Form): string {
  return form.text("words", LIMITS.declaration);
}

export function askDifficulty(form: Form, usual?: number): number | null {
  return form.number("difficulty", DIFFICULTY, usual) ?? null;
}

export function askAim(form: Form): Aim {
  return form.pick("aim", AIMS, aimName);
}

export function aimedAt(plan: Declaration, me: PinFighter, target: PinFighter): Declaration {
  return { ...plan, targets: [target.id], atFoes: isKnownFoe(me, target), anyDistance: false };
}

/** Whether the GM has let a plan ignore the map. */
function isAtAnyDistance(form: Form, fight: PinFight): boolean {
  return fight.map !== undefined && form.peek("anyDistance") === true;
}

/** Asks whether a plan that is aimed at `target` can get there. */
export function askPlanReach(
  form: Form,
  fight: PinFight,
  me: PinFighter,
  plan: Declaration,
  target: PinFighter,
): Declared {
  const targets = [target];
  const path = askReach(form, fight, me, targets, planReach(me, plan));
  return { declaration: isAtAnyDistance(form, fight) ? { ...plan, anyDistance: true } : plan, targets, path };
}

function withUseTargets(plan: Declaration, me: PinFighter, { targets, centre }: UsePlan<Pin>): Declaration {
  const chosen = centre ? [centre.around ?? []].flat() : targets;
  return {
    ...plan,
    targets: chosen.map(({ id }) => id),
    point: centre && !centre.around ? { column: centre.place.column, row: centre.place.row } : null,
    atFoes: chosen.length > 0 && chosen.every((target) => isKnownFoe(me, target)),
  };
}

/** Asks whom a use is for. */
export function askUseCourse(form: Form, fight: PinFight, me: PinFighter, plan: Declaration, item: Usable): Declared {
  const use = askUseTargets(form, fight, me, item, moveLeft(me));
  const declaration = { ...withUseTargets(plan, me, use), anyDistance: isAtAnyDistance(form, fight) };
  return { declaration, item, targets: use.targets, path: use.path };
}

/** A use with no targets yet. If it takes a roll that nobody resists, that is against the usual difficulty. */
export function useDeclaration(words: string, { id, use }: Usable): Declaration {
  const declaration = newDeclaration(words, abilitiesFor(use));
  declaration.item = id;
  if (resistanceTo(use)) declaration.aim = "harm";
  else if (declaration.abilities.length) declaration.difficulty = USUAL_DIFFICULTY;
  return declaration;
}

export function askUse(form: Form, fight: PinFight, me: PinFighter, words: string, item: Usable): Declared {
  const declaration = useDeclaration(words, item);
  if (declaration.difficulty) declaration.difficulty = askDifficulty(form, declaration.difficulty);
  declaration.modifier = askModifier(form, item.use);
  if (mayNameLanding(declaration, item)) declaration.landing = askLanding(form, fight, me);
  return askUseCourse(form, fight, me, declaration, item);
}

/** The best attack, or the best for the weapon that was named. */
function usualAbility(form: Form, { stats }: PinFighter): Ability {
  const given = form.has("weapon") ? fold(String(form.peek("weapon"))) : undefined;
  const named = given && stats.weapons.find(({ id, name }) => fold(id) === given || fold(name) === given);
  return named ? bestAttackOf(stats, named.type) : stats.attack;
}

/** The target when none is given. If nobody is within reach it is still a foe, so that the refusal gives the distance. */
function usualTarget(form: Form, fight: PinFight, me: PinFighter, ability: Ability): PinFighter | undefined {
  if (form.peek("target") !== undefined) return undefined;
  const type = typeOf(ability);
  const foe = foeWithin(fight, me, reachWith(me, type, bestWeapon(me.stats, type))) ?? likelyFoes(fight, me)[0];
  if (!foe && form.has("weapon")) form.guess("target", say("refusal.noTarget"));
  return foe;
}

/** On a map: the best attack if it can get to a foe, or else one with any weapon that can. */
export function plainAttack(fight: PinFight, me: PinFighter): Answers | undefined {
  const type = typeOf(me.stats.attack);
  const best = bestWeapon(me.stats, type);
  const foe = foeWithin(fight, me, reachWith(me, type, best));
  if (foe || !fight.map) return foe && { target: foe.id };
  for (const weapon of heldWeapons(me)) {
    const far = weapon === best ? undefined : foeWithin(fight, me, reachWith(me, weapon.type, weapon));
    if (far) return { rating: bestAttackOf(me.stats, weapon.type), target: far.id, weapon: weapon.id };
  }
  return undefined;
}

function askAction(form: Form, fight: PinFight, me: PinFighter, words: string): Declared {
  const first = form.pickOrNone("rating", ABILITIES, abilityName, usualAbility(form, me));
  const declaration = newDeclaration(words, first && askSecond(form, first));
  if (!first) return { declaration, targets: [] };
  const unsaid = form.peek("difficulty") === undefined && form.peek("target") === undefined && !form.has("weapon");
  declaration.difficulty = askDifficulty(form, unsaid && !form.has("aim") ? fight.play.chase?.difficulty : undefined);
  const target =
    declaration.difficulty === null ? askTargetOrNone(form, fight, me, usualTarget(form, fight, me, first)) : undefined;
  if (target) {
    declaration.targets = [target.id];
    declaration.atFoes = isKnownFoe(me, target);
    declaration.aim = askAim(form);
    const usual = weaponFor(fight, me, typeOf(first), target);
    // A weapon adds nothing to an attempt to stop someone, but gives it its reach.
    const asks = declaration.aim === "harm" && (form.drafting || form.peek("weapon") !== undefined);
    declaration.weapon = (asks ? form.pickOrNone("weapon", heldWeapons(me), nameOf, usual) : usual)?.id ?? null;
  }
  if (target || declaration.difficulty !== null) declaration.modifier = form.modifier();
  if (mayNameLanding(declaration)) declaration.landing = askLanding(form, fight, me);
  return target ? askPlanReach(form, fight, me, declaration, target) : { declaration, targets: [] };
}

/** Each question is asked only while it matters. Left alone, the answers make the fighter's best attack. */
export function askDeclaration(form: Form, fight: PinFight, me: PinFighter): Declared {
  const words = askWords(form);
  const item = form.drafting || form.peek("item") !== undefined ? askItemOrNone(form, me) : undefined;
  return item ? askUse(form, fight, me, words, item) : askAction(form, fight, me, words);
}

/** The answers that reopen the dialog on a declaration. */
export function answersOf(fight: PinFight, me: PinFighter, plan: Declaration): Answers {
  const { words, abilities, difficulty, aim, point, landing, weapon, item, modifier } = plan;
  const targets = targetsLeft(fight, me, plan, !aim).map(({ id }) => id);
  const far = plan.anyDistance || undefined;
  if (item) {
    const rolled = abilities.length > 0 && { modifier, difficulty: difficulty ?? undefined };
    const aimed = targets.length > 1 ? { targets } : { target: point ? "" : targets[0], ...point };
    return { words, item, ...rolled, ...aimed, ...landing, anyDistance: far };
  }
  const [rating = "", second] = abilities;
  if (!rating) return { words, rating };
  if (difficulty !== null) return { words, rating, second, difficulty, modifier, ...landing };
  if (!aim) return { words, rating, second, target: "" };
  const armed = aim === "harm" ? (weapon ?? "") : undefined;
  return { words, rating, second, target: targets[0], aim, modifier, weapon: armed, anyDistance: far };
}

function modified(using: Slot, modifier: number): Slot {
  return modifier
    ? say("pin.plan.modified", { using, modifier: modifier > 0 ? `+${modifier}` : `−${-modifier}` })
    : using;
}

function summariseUse(fight: PinFight, me: PinFighter, plan: Declaration): Phrase {
  const item = modified(usableAt(me.character, plan.item)?.name ?? say("pin.plan.goneItem"), plan.modifier);
  if (plan.point) return say("pin.plan.useAt", { item });
  const targets = targetsLeft(fight, me, plan, !plan.aim);
  if (targets.length === 1 && targets[0] === me) return say("pin.plan.use", { item });
  return say("pin.plan.useOn", { item, targets: targets.length ? targets.map(who) : say("pin.plan.newTarget") });
}

/** What is rolled or used, and against what. */
export function summarise(fight: PinFight, me: PinFighter, plan: Declaration): Phrase {
  const { abilities, difficulty, aim } = plan;
  if (plan.item) return summariseUse(fight, me, plan);
  if (!abilities.length) return say(fight.map && !plan.words ? "pin.plan.run" : "pin.plan.free");
  const using = modified(abilities.map(abilityName), plan.modifier);
  if (difficulty !== null) return say("pin.plan.difficulty", { using, difficulty });
  if (!aim) return say("pin.plan.unopposed", { using });
  const [target] = targetsLeft(fight, me, plan);
  return say(`pin.plan.${aim}`, { using, target: target ? who(target) : say("pin.plan.newTarget") });
}

export function describe(fight: PinFight, me: PinFighter, plan: Declaration): Phrase {
  const attempted = summarise(fight, me, plan);
  const summary = fight.map && plan.landing ? say("pin.plan.landing", { attempted, ...plan.landing }) : attempted;
  return plan.words ? say("pin.plan.worded", { words: plan.words, summary }) : summary;
}
