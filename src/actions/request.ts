import { postCard } from "../cards/post.ts";
import { isCharacter, type CharacterActor } from "../data/actor.ts";
import type { CheckRequest } from "../cards/card.ts";
import { explainingRefusals, t } from "../foundry/text.ts";
import { ratingIds } from "../rules/character.ts";
import { TARGET_NUMBER } from "../rules/engine/questions.ts";
import { fold, Form, type Answer, type Input } from "../rules/engine/form.ts";
import { ALL_SEEING } from "../rules/engine/visibility.ts";
import { LIMITS } from "../rules/limits.ts";
import { refuse } from "../rules/text/refusal.ts";
import { ask, type AskOptions } from "./ask.ts";
import { checkQuestion } from "./check.ts";

export function requestLabel({ name, targetNumber }: CheckRequest): string {
  return targetNumber === undefined ? t("request.label", { name }) : t("request.labelAgainst", { name, targetNumber });
}

function subjectFor(actor: CharacterActor, name: string): Input | undefined {
  const { rules, character } = actor.system;
  const named = (candidate: string): boolean => fold(candidate) === fold(name);
  const rating = ratingIds(rules.sheet.groups).find((id) => named(id) || named(t(`${rules.id}.rating.${id}`)));
  if (rating) return { rating };
  const skill = character.items.find((item) => item.type === "skill" && named(item.name));
  return skill && { skill: skill.id };
}

/** The selected tokens' characters; failing that the user's own. */
function rollers(): CharacterActor[] {
  const selected = (canvas.tokens?.controlled ?? []).map(({ actor }) => actor).filter(isCharacter);
  if (selected.length) return selected;
  if (isCharacter(game.user.character)) return [game.user.character];
  const owned = game.user.isGM
    ? []
    : game.actors.contents.flatMap((actor) => (isCharacter(actor) && actor.isOwner ? actor : []));
  return owned.length === 1 ? owned : refuse("refusal.noRoller");
}

export async function rollRequested({ name, targetNumber }: CheckRequest, options: AskOptions): Promise<void> {
  for (const actor of rollers()) {
    // One who lacks the skill does not stop the rest.
    await explainingRefusals(() => {
      const subject = subjectFor(actor, name) ?? refuse("refusal.lacksCheck", { name: actor.name, check: name });
      return ask(checkQuestion(actor, subject), { ...subject, targetNumber }, options);
    });
  }
}

export async function postRequest(name: Answer, targetNumber?: Answer): Promise<void> {
  if (!game.user.isGM) refuse("refusal.gmOnly");
  const form = new Form("", { skill: name, targetNumber }, ALL_SEEING);
  const request = {
    name: form.text("skill", LIMITS.name) || refuse("refusal.noCheck"),
    targetNumber: form.number("targetNumber", TARGET_NUMBER, undefined),
  };
  await postCard({ game: "", lines: [], cast: {}, request }, game.user.id);
}
