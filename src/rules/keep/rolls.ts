import type { Dice } from "../dice/dice.ts";
import type { Form } from "../engine/form.ts";
import { say, type Phrase } from "../text/phrase.ts";
import { TRAITS, type Trait } from "./constants.ts";
import type { KeepSettings, KeepStats, Weapon } from "./game.ts";
import { weaponName } from "./sheet.ts";
import type { Approach, Skill } from "./state.ts";

/** Stands for the chosen skill's own trait, so that the trait follows the skill in a dialog. */
const USUAL = "usual";
const TRAITS_OR_USUAL = [USUAL, ...TRAITS] as const;

/** The die of attacks and active defences. */
export function d6(settings: KeepSettings, { rollBonus }: KeepStats, score: number): Dice {
  const bonus = score + rollBonus;
  return settings.keepD6Explodes ? { kind: "exploding", faces: 6, bonus } : { kind: "sum", count: 1, faces: 6, bonus };
}

export function keepDice({ traits, rollBonus }: KeepStats, { trait, skill }: Approach, modifier: number): Dice {
  const kept = traits[trait];
  return { kind: "keep", rolled: kept + (skill?.rating ?? 0), kept, bonus: modifier + rollBonus };
}

const traitName = (trait: Trait): Phrase => say(`keep.rating.${trait}`);

export function approachName({ trait, skill }: Approach): Phrase {
  return skill ? say("keep.roll.skilled", { trait: traitName(trait), skill: skill.name }) : traitName(trait);
}

/** How a roll-and-keep's dice were arrived at. */
export function approachNote({ traits }: KeepStats, { trait, skill }: Approach): Phrase {
  const slots = { trait: traitName(trait), kept: traits[trait] };
  if (!skill) return say("keep.roll.traitNote", slots);
  return say("keep.roll.skillNote", { ...slots, skill: skill.name, rating: skill.rating });
}

export function approachWith({ skills }: KeepStats, trait: Trait): Approach {
  return { trait, skill: skills.find((skill) => skill.trait === trait) ?? null };
}

export function bestApproach({ skills: [skill], traits }: KeepStats): Approach {
  if (skill) return { trait: skill.trait, skill };
  return { trait: TRAITS.reduce((best, trait) => (traits[trait] > traits[best] ? trait : best)), skill: null };
}

const skillLabel = ({ name, rating, trait }: Skill): Phrase =>
  say("keep.roll.skillOption", { name, rating, trait: traitName(trait) });

/** Asks for a roll-and-keep. A trait given alone is rolled alone; with nothing given, the roll is `usual`. */
export function askKeepRoll(form: Form, stats: KeepStats, usual: Approach): { approach: Approach; dice: Dice } {
  const traitLabel = (id: Trait | typeof USUAL): Phrase =>
    id === USUAL
      ? say("keep.roll.usual")
      : say("keep.roll.traitOption", { trait: traitName(id), rating: stats.traits[id] });
  const rating = stats.skills.length
    ? form.pick("rating", TRAITS_OR_USUAL, traitLabel)
    : form.pick("rating", TRAITS, traitLabel, usual.trait);
  const initial = (rating === USUAL && usual.skill) || undefined;
  const skill = form.pickOrNone("skill", stats.skills, skillLabel, initial) ?? null;
  const approach = { trait: rating === USUAL ? (skill ?? usual).trait : rating, skill };
  return { approach, dice: keepDice(stats, approach, form.modifier()) };
}

export function weaponLabel({ id, name, attack, damage, cost }: Weapon): Phrase {
  const slots = { name: weaponName(id, name), attack: attack < 0 ? attack : `+${attack}`, damage, cost };
  return say(cost === 1 ? "keep.roll.weaponOption" : "keep.roll.slowWeaponOption", slots);
}

export function weaponNote({ metBy, damage }: Weapon): Phrase {
  return say(`keep.${metBy}.damageNote`, { damage });
}
