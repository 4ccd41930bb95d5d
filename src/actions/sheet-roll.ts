import type { MoveName } from "../rules/text/keys.ts";
import { isCharacter, type CharacterActor } from "../data/actor.ts";
import { explainingRefusals } from "../foundry/text.ts";
import type { Input } from "../rules/engine/form.ts";
import { attempt, Refusal, refuse } from "../rules/text/refusal.ts";
import { isBlank } from "../rules/text/whole-number.ts";
import { ask, type AskOptions } from "./ask.ts";
import { checkQuestion, opposed } from "./check.ts";
import { aimed, moveQuestion } from "./move.ts";
import type { Question } from "./question.ts";

type Posed = [question: Question<unknown>, input: Input];

/** An actor from the sidebar or the hotbar also stands for its unlinked token: the selected one, or the only one. */
function combatantsFor(combat: Combat.Implementation, actor: CharacterActor): Combatant.Implementation[] {
  const own = combat.combatants.filter((combatant) => combatant.actor === actor);
  if (own.length || actor.isToken) return own;
  const copies = combat.combatants.filter(({ actorId }) => actorId === actor.id);
  const selected = new Set(canvas.tokens?.controlled.map(({ document }) => document.id));
  return copies.length > 1 ? copies.filter(({ tokenId }) => selected.has(tokenId)) : copies;
}

/** In a fight, a click on the sheet is the first move open to that character that takes all that was given. */
function asMove(actor: CharacterActor, input: Input): Posed | undefined {
  const { combat } = game;
  if (!combat?.round) return undefined;
  const against = ["target", "targetNumber"].filter((name) => !isBlank(input[name]));
  for (const { id } of combatantsFor(combat, actor)) {
    for (const [move, { fromSheet = [] }] of Object.entries(actor.system.rules.moves)) {
      const subjects = fromSheet.filter((subject) => !isBlank(input[subject]));
      if (!subjects.length) continue;
      const command = { move: move as MoveName, actor: id ?? "", input };
      const question = moveQuestion(combat, command);
      const answers = aimed(combat, command);
      const preview = attempt(() => question.preview(answers));
      if (preview instanceof Refusal) continue;
      const takes = subjects.every((subject) => subject in preview.input && !preview.guessed.includes(subject));
      if (takes && against.every((name) => name in preview.input)) return [question, answers];
    }
  }
  return undefined;
}

/** @throws Refusal */
function poseRoll(actor: Actor.Implementation | null | undefined, input: Input): Posed {
  if (!isCharacter(actor)) refuse("refusal.noCharacter");
  if (!actor.isOwner) refuse("refusal.notYours");
  return asMove(actor, input) ?? [checkQuestion(actor, input), opposed(actor, input)];
}

/** Rolls a `rating`, `skill` or `weapon`. Resolves to whether anything was done. */
export async function rollFromSheet(
  actor: Actor.Implementation | null | undefined,
  input: Input,
  options: AskOptions = {},
): Promise<boolean> {
  return Boolean(await explainingRefusals(() => ask(...poseRoll(actor, input), options)));
}
