import { isCharacter, type CharacterActor } from "../data/actor.ts";
import { isGameItem } from "../data/item.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { t } from "../foundry/text.ts";
import { ratingIds, type Gear } from "../rules/character.ts";
import { fold, type Input } from "../rules/engine/form.ts";
import type { GameBasics } from "../rules/engine/rule-set.ts";
import { GAMES } from "../rules/games.ts";
import { plainCharacters } from "../rules/text/whole-number.ts";

/** What one character rolls for a check that was asked for by name. */
export interface RequestedCheck {
  subject: Input;
  /** The skill that they lack. If `subject` then has no rating, nobody knows which it goes with. */
  untrained?: string | undefined;
}

function ratingNamed({ id: gameId, sheet }: GameBasics, name: string): string | undefined {
  return ratingIds(sheet.groups).find((id) =>
    [id, t(`${gameId}.rating.${id}`)].some((one) => fold(one) === fold(name)),
  );
}

const skillNamed = (items: readonly Gear[], name: string): Gear | undefined =>
  items.find((item) => item.type === "skill" && fold(item.name) === fold(name));

/** Everyone in the world, unlinked tokens on the scene included. */
export function everyCharacter(): CharacterActor[] {
  const tokens = game.scenes.viewed?.tokens.map(({ actor }) => actor) ?? [];
  return [...new Set([...game.actors, ...tokens])].filter(isCharacter);
}

/** The skills of a game that the world or its compendium has. */
export async function knownSkills(rules: GameBasics): Promise<Gear[]> {
  if (!rules.sheet.items.skill) return [];
  const packed = (await game.packs.get(`${SYSTEM_ID}.${rules.id}-items`)?.getDocuments()) ?? [];
  const loose = [...game.items, ...packed.filter((item) => item instanceof Item)].filter(isGameItem);
  return [
    ...everyCharacter().flatMap(({ type, system }) => (type === rules.id ? system.character.items : [])),
    ...loose.flatMap(({ system }) => (system.identity.ruleset === rules.id ? system.gear : [])),
  ].filter(({ type }) => type === "skill");
}

/** Reads "Agility", "Running" or "Agility + Running" for one character. Undefined if their game has no such roll. */
export async function readRequestedCheck(
  { system }: CharacterActor,
  name: string,
): Promise<RequestedCheck | undefined> {
  const { rules, character } = system;
  const parts = skillNamed(character.items, name)
    ? [name]
    : plainCharacters(name)
        .split("+")
        .map((part) => part.trim());
  const [rating, second, ...more] = parts.flatMap((part) => ratingNamed(rules, part) ?? []);
  const [skillName, ...others] = parts.filter((part) => !ratingNamed(rules, part));
  const hasSkills = rules.sheet.items.skill !== undefined;
  // Two ratings make a complex action, in a game without skills.
  if (more.length || others.length || skillName === "" || (second && hasSkills)) return undefined;
  if (skillName === undefined) return { subject: { rating, second } };

  const skill = skillNamed(character.items, skillName);
  if (skill) return { subject: { rating, skill: skill.id } };
  const isRatingElsewhere = GAMES.some((other) => ratingNamed(other, skillName));
  const usual = rating ?? skillNamed(await knownSkills(rules), skillName)?.trait;
  if (!usual && (isRatingElsewhere || !hasSkills)) return undefined;
  return { subject: { rating: usual, second, ...(hasSkills && { skill: null }) }, untrained: skillName };
}

/** Whether the request says just what this character is to roll. */
export async function couldRoll(actor: CharacterActor, name: string): Promise<boolean> {
  const subject = (await readRequestedCheck(actor, name))?.subject;
  return Boolean(subject?.rating ?? subject?.skill);
}
