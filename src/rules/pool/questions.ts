import type { Dice } from "../dice/dice.ts";
import type { Form } from "../engine/form.ts";
import { ladderOf } from "../engine/questions.ts";
import { say, type Phrase } from "../text/phrase.ts";
import { allowedDice, bestStyle, poolDice, withStyle, type Approach, type Stance } from "./approach.ts";
import type { PoolFight, PoolFighter, PoolSettings, PoolStats, Skill, Weapon } from "./game.ts";
import { rated, ratingName } from "./phrases.ts";
import { namedApproach, seatOf } from "./seats.ts";
import { isTrait, TALENTS, TALENTS_OF, talentsOf, TRAITS, type Talent, type Trait } from "./traits.ts";

/** A roll from the pool, as its roller has set it up. */
export type Stake = { approach: Approach; count: number; most: number; modifier: number; dice: Dice };

export const LADDER = ladderOf({ easy: 5, ordinary: 10, hard: 15, veryHard: 20, heroic: 25 }, (rung) =>
  say(`pool.ladder.${rung}`),
);

/** A click on a trait names a rating too, and stands for the trait's best talent. */
const RATINGS: readonly (Talent | Trait)[] = [...TALENTS, ...TRAITS];

const skillLabel = ({ name, rating }: Skill): Phrase => rated(name, rating);

export function askSkill(form: Form, skills: Skill[], usual: Skill | undefined): Skill | undefined {
  return form.pickOrNone("skill", skills, skillLabel, usual);
}

export function askWeapon(form: Form, weapons: Weapon[], usual: Weapon | undefined): Weapon | undefined {
  const label = ({ name, damage, ranged }: Weapon): Phrase =>
    say(ranged ? "pool.weapon.ranged" : "pool.weapon.melee", { name, damage });
  return form.pickOrNone("weapon", weapons, label, usual);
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

export function askStyle(form: Form, stats: PoolStats, settings: PoolSettings, stance: Stance): Approach {
  const usual = bestStyle(stats, settings, stance);
  return askGmApproach(form, stats, usual) ?? withStyle(stats, stance, askSkill(form, stats.styles, usual.skill));
}

export function mostDice(fight: PoolFight, me: PoolFighter, approach: Approach): number {
  return Math.min(allowedDice(me.stats, approach, fight.settings), seatOf(fight, me).pool);
}

/** Shows what the GM has named, with no other choice. */
function askNamed(form: Form, { ratings }: PoolStats, named: Approach): Approach {
  if (named.skill) form.pick("skill", [named.skill], skillLabel);
  form.pick("rating", [named.talent], (id) => rated(ratingName(id), ratings[id]));
  return named;
}

/** `propose` asks for the talent and skill, unless the GM has named them. */
export function askStake(form: Form, fight: PoolFight, me: PoolFighter, least: 0 | 1, propose: () => Approach): Stake {
  const named = namedApproach(fight, me);
  const approach = named ? askNamed(form, me.stats, named) : propose();
  const most = mostDice(fight, me, approach);
  const count = form.count("dice", least, most, most);
  const modifier = form.modifier();
  return { approach, count, most, modifier, dice: poolDice(count, modifier) };
}
