import type { CharacterActor } from "../data/actor.ts";
import { t } from "../foundry/text.ts";
import { ratingIds } from "../rules/character.ts";
import { fold, Form } from "../rules/engine/form.ts";
import { previewOf } from "../rules/engine/preview.ts";
import { TARGET_NUMBER } from "../rules/engine/questions.ts";
import type { GameBasics } from "../rules/engine/rule-set.ts";
import { ALL_SEEING } from "../rules/engine/visibility.ts";
import { LIMITS } from "../rules/limits.ts";
import { say, type Phrase } from "../rules/text/phrase.ts";
import { refuse } from "../rules/text/refusal.ts";
import { ask } from "./ask.ts";
import { askWho, selectedCharacters } from "./characters.ts";
import { postRequest, type RequestOrder } from "./request.ts";
import { everyCharacter, knownSkills } from "./requested-check.ts";

const SCOPE = "request";

/** Who can be asked in one game, and for which skills. */
interface Askable {
  id: string;
  rules: GameBasics;
  characters: CharacterActor[];
  skills: string[];
}

async function askableIn(characters: CharacterActor[], rules: GameBasics): Promise<Askable> {
  const skills = new Map((await knownSkills(rules)).map(({ name }) => [fold(name), name]));
  return { id: rules.id, rules, characters, skills: [...skills.values()].sort((a, b) => a.localeCompare(b)) };
}

function askWhat(form: Form, { id, rules, skills }: Askable): Omit<RequestOrder, "who"> {
  const ratings = ratingIds(rules.sheet.groups);
  const label = (rating: string): Phrase => say(`${id}.rating.${rating}`);
  const rating = skills.length
    ? form.pickOrNone("rating", ratings, label, form.has("skill") ? undefined : ratings[0])
    : form.pick("rating", ratings, label);
  const skill = form.pickOrNone("skill", skills, String);
  return {
    name: [rating && t(`${id}.rating.${rating}`), skill].filter(Boolean).join(" + "),
    targetNumber: form.number("targetNumber", { ...TARGET_NUMBER, marks: rules.check.ladder }, undefined),
    label: form.text("label", LIMITS.name),
    secret: form.flag("secret"),
  };
}

function askRequest(form: Form, games: readonly Askable[], selected: readonly CharacterActor[]): RequestOrder {
  const askable = games.length === 1 && games[0] ? games[0] : form.pick("game", games, ({ id }) => say(`game.${id}`));
  const { characters } = askable;
  const chosen = characters.filter((actor) => selected.includes(actor));
  const [who, what] = askWho(form, characters, chosen.length ? chosen : characters, () => askWhat(form, askable));
  return what.name ? { ...what, who } : refuse("refusal.noCheck");
}

/** The GM's "Ask for a roll": the players' characters and the selected tokens can be asked. */
export async function askForRoll(): Promise<void> {
  const selected = selectedCharacters();
  const characters = new Set([...selected, ...everyCharacter().filter((actor) => actor.hasPlayerOwner)]);
  const byGame = Map.groupBy(characters, ({ system }) => system.rules);
  const games = await Promise.all([...byGame].map(([rules, actors]) => askableIn(actors, rules)));
  const title = say("request.ask");
  await ask(
    {
      id: SCOPE,
      game: games[0]?.id ?? refuse("request.noCharacters"),
      preview: (input) => ({
        ...previewOf(title, SCOPE, input, ALL_SEEING, (form) => void askRequest(form, games, selected)),
        confirm: say("request.confirm"),
      }),
      submit: (input) => postRequest(askRequest(new Form(SCOPE, input, ALL_SEEING), games, selected)),
    },
    {},
  );
}
