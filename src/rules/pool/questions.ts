import type { Dice } from "../dice/dice.ts";
import type { Form } from "../engine/form.ts";
import { ladderOf } from "../engine/questions.ts";
import { say, type Phrase } from "../text/phrase.ts";
import { allowedDice, bonusTo, poolDice, usualStyle, withStyle, type RollKind } from "./approach.ts";
import type { Approach, PoolFight, PoolFighter, PoolStats, Skill, Stance, Weapon } from "./game.ts";
import { rated, ratingName } from "./lines.ts";
import { isTrait, TALENTS, TALENTS_OF, talentsOf, TRAITS, type Talent, type Trait } from "./traits.ts";

/** A roll from the pool, as its roller has set it up. */
export interface Stake {
  approach: Approach;
  count: number;
  least: number;
  most: number;
  /** What the sheet adds, and the modifier. */
  bonus: number;
  dice: Dice;
  /** Dice that leave the pool with it and are not rolled. */
  cost?: number;
}

/** With more dice than this to choose among, the number is typed. */
const MOST_BUTTONS = 12;

export const LADDER = ladderOf({ easy: 5, ordinary: 10, hard: 15, veryHard: 20, heroic: 25 }, (rung) =>
  say(`pool.ladder.${rung}`),
);

/** A click on a trait names a rating too, and stands for the trait's best talent. */
const RATINGS: readonly (Talent | Trait)[] = [...TALENTS, ...TRAITS];

const skillLabel = ({ name, rating }: Skill): Phrase => rated(name, rating);

export function askSkill(form: Form, skills: Skill[], usual: Skill | undefined): Skill | undefined {
  return form.pickOrNone("skill", skills, skillLabel, usual);
}

const weaponLabel = ({ name, damage, ranged }: Weapon): Phrase =>
  say(ranged ? "pool.weapon.ranged" : "pool.weapon.melee", { name, damage });

export function askWeapon(form: Form, weapons: Weapon[], usual: Weapon | undefined): Weapon | undefined {
  return form.pickOrNone("weapon", weapons, weaponLabel, usual);
}

/** Any skill with any talent. */
export function askApproach(form: Form, stats: PoolStats, usual: Partial<Approach> = {}): Approach {
  const skill = askSkill(form, stats.skills, usual.skill);
  const label = (id: Talent | Trait): Phrase =>
    isTrait(id) ? say("pool.bestTalent", { trait: ratingName(id) }) : rated(ratingName(id), stats.ratings[id]);
  const rating = form.pick("rating", RATINGS, label, usual.talent ?? (skill && TALENTS_OF[skill.trait].effective));
  if (!isTrait(rating)) return { talent: rating, skill };
  const talent = talentsOf(rating).reduce((best, id) => (stats.ratings[id] > stats.ratings[best] ? id : best));
  return { talent, skill };
}

/** Where the rules name the talent, a GM may still name another, and any skill. */
export function askGmApproach(form: Form, stats: PoolStats, usual: Approach): Approach | undefined {
  return form.gm && form.flag("anyTalent") ? askApproach(form, stats, usual) : undefined;
}

export function askStyle(form: Form, { settings }: PoolFight, { stats }: PoolFighter, stance: Stance): Approach {
  const usual = usualStyle(stats, settings, stance);
  const free = askGmApproach(form, stats, usual);
  if (free) return free;
  const skill = askSkill(form, stats.styles, usual.skill);
  return skill === usual.skill ? usual : withStyle(stats, stance, skill);
}

/** The talent and skill that the GM has named for their next roll, if any. */
export function namedApproach({ state: { named }, stats }: PoolFighter): Approach | undefined {
  return named ? { talent: named.talent, skill: stats.skills.find(({ id }) => id === named.skill) } : undefined;
}

/** Shows what the GM has named, if anything, with no other choice. */
export function askNamed(form: Form, me: PoolFighter): Approach | undefined {
  const named = namedApproach(me);
  if (named?.skill) form.pick("skill", [named.skill], skillLabel);
  if (named) form.pick("rating", [named.talent], (id) => rated(ratingName(id), me.stats.ratings[id]));
  return named;
}

export function mostDice({ settings }: PoolFight, { stats, state }: PoolFighter, approach: Approach): number {
  return Math.min(allowedDice(stats, approach, settings), state.pool);
}

/** Asks how many dice to commit. An action takes 1 or more, and only an answer may take none. */
export function askStake(
  form: Form,
  fight: PoolFight,
  me: PoolFighter,
  approach: Approach,
  kind: RollKind,
  least = 1,
  most = mostDice(fight, me, approach),
): Stake {
  const count =
    most > MOST_BUTTONS ? form.number("dice", { min: least, max: most }, most) : form.count("dice", least, most, most);
  const bonus = bonusTo(me.stats, kind) + form.modifier();
  return { approach, count, least, most, bonus, dice: poolDice(count, bonus) };
}
