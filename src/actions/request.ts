import { actorsCard } from "../cards/cast.ts";
import { postCard } from "../cards/post.ts";
import { rollsFor } from "../cards/replies.ts";
import type { CheckRequest } from "../cards/schema.ts";
import { characterAt } from "../combat/actors.ts";
import type { CharacterActor } from "../data/actor.ts";
import { explainingRefusals } from "../foundry/text.ts";
import { Form, type Answer } from "../rules/engine/form.ts";
import { previewOf } from "../rules/engine/preview.ts";
import { TARGET_NUMBER } from "../rules/engine/questions.ts";
import { ALL_SEEING } from "../rules/engine/visibility.ts";
import { LIMITS } from "../rules/limits.ts";
import { say } from "../rules/text/phrase.ts";
import { refuse } from "../rules/text/refusal.ts";
import { ask, type AskOptions } from "./ask.ts";
import { askWho, ownCharacter, requireOwnCharacter, selectedCharacters } from "./characters.ts";
import { checkQuestion } from "./check.ts";
import { couldRoll, everyCharacter, readRequestedCheck } from "./requested-check.ts";

interface RequestClick extends AskOptions {
  /** The id of the card that asks, whose tally the roll joins. */
  message?: string;
  /** The UUID of the one who rolls. Without it, the selected tokens' characters do, or else the user's own. */
  roller?: string | undefined;
}

async function rollFor(
  actor: CharacterActor,
  request: CheckRequest,
  { message, skipDialog }: RequestClick,
): Promise<void> {
  const { name, label, targetNumber } = request;
  const check =
    (await readRequestedCheck(actor, name)) ?? refuse("refusal.lacksCheck", { name: actor.name, check: name });
  const { subject, untrained } = check;
  if (message && request.who && rollsFor(message).has(actor.uuid)) refuse("request.already", { name: actor.name });
  const secret = request.secret ? { targetNumber } : undefined;
  const question = checkQuestion(actor, { ...check, request: message, label, secret });
  const notice =
    untrained && !subject.rating ? say("request.chooseTrait", { name: actor.name, skill: untrained }) : undefined;
  await ask({ ...question, notice }, { ...subject, targetNumber: secret ? undefined : targetNumber }, { skipDialog });
}

/** With no token selected, the user's own character rolls. Someone who plays several is asked which. */
async function unselectedRollers({ name }: CheckRequest, message = ""): Promise<CharacterActor[]> {
  const own = ownCharacter();
  if (own) return [own];
  const played = everyCharacter().filter(({ isOwner, hasPlayerOwner }) => isOwner && hasPlayerOwner);
  const checks = await Promise.all(played.map((actor) => readRequestedCheck(actor, name)));
  const able = played.filter((_, index) => checks[index]);
  const rolled = rollsFor(message);
  const usual = able.filter(({ uuid }) => !rolled.has(uuid));
  const askRollers = (form: Form): CharacterActor[] => askWho(form, able, usual, () => undefined)[0];
  const title = say("request.whoRolls", { name });
  const chosen = await ask(
    {
      id: JSON.stringify(["rollers", message, name]),
      game: able[0]?.type ?? refuse("refusal.noRoller"),
      preview: (input) => ({
        ...previewOf(title, "request", input, ALL_SEEING, (form) => void askRollers(form)),
        confirm: say("request.continue"),
      }),
      submit: async (input) => askRollers(new Form("request", input, ALL_SEEING)),
    },
    {},
  );
  return chosen ?? [];
}

export async function rollRequested(request: CheckRequest, click: RequestClick): Promise<void> {
  const chosen = click.roller ? [requireOwnCharacter(characterAt(click.roller))] : selectedCharacters();
  for (const actor of chosen.length ? chosen : await unselectedRollers(request, click.message)) {
    // One who cannot roll it does not stop the rest.
    await explainingRefusals(() => rollFor(actor, request, click));
  }
}

/** A request as it was typed. */
export interface RequestOrder {
  name: Answer | undefined;
  targetNumber?: Answer | undefined;
  label?: string | undefined;
  who?: readonly CharacterActor[];
  secret?: boolean;
}

/** @throws Refusal if someone asked by name could not roll it, or with no names, if nobody could. */
async function requireRollers(name: string, who: readonly CharacterActor[] | undefined): Promise<void> {
  const asked = who ?? everyCharacter();
  // One of each game shows whether it can be rolled there, since those who lack a skill roll untrained.
  const samples = [...new Map(asked.map((actor) => [actor.type, actor])).values()];
  const able = await Promise.all(samples.map((actor) => couldRoll(actor, name)));
  if (!able.includes(true)) refuse("request.nobody", { name });
  const unable = who && samples[able.indexOf(false)];
  if (unable) refuse("refusal.lacksCheck", { name: unable.name, check: name });
}

/** @throws Refusal, with nothing posted. */
export async function postRequest({
  label,
  who,
  secret,
  ...typed
}: RequestOrder): Promise<ChatMessage.Implementation | undefined> {
  if (!game.user.isGM) refuse("refusal.gmOnly");
  if (typeof typed.name !== "string") refuse("refusal.noCheck");
  const form = new Form("", { skill: typed.name, targetNumber: typed.targetNumber }, ALL_SEEING);
  const name = form.text("skill", LIMITS.name) || refuse("refusal.noCheck");
  const targetNumber = form.number("targetNumber", TARGET_NUMBER, undefined);
  await requireRollers(name, who);
  const request = { name, targetNumber, label: label || undefined, who: who?.map(({ uuid }) => uuid), secret };
  return postCard({ ...actorsCard(who?.[0]?.type ?? "", [], who ?? []), request }, game.user.id);
}
