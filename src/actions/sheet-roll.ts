import type { CharacterActor } from "../data/actor.ts";
import { explainingRefusals } from "../foundry/text.ts";
import { movesOf } from "../rules/engine/apply.ts";
import type { Input } from "../rules/engine/form.ts";
import type { Subject } from "../rules/engine/move.ts";
import { prompted, whilePrompted } from "../rules/engine/prompts.ts";
import { say, type Phrase, type Slot } from "../rules/text/phrase.ts";
import { attempt, Refusal, refuse } from "../rules/text/refusal.ts";
import { ask, type AskOptions } from "./ask.ts";
import { aimedFrom, requireOwnCharacter } from "./characters.ts";
import { checkQuestion } from "./check.ts";
import { aimed, moveQuestion } from "./move.ts";
import { fullPreview, isGiven, type Question } from "./question.ts";
import { readInput, readOptions, SUBJECTS, untaken, withKnownSubjects } from "./roll-input.ts";
import { useQuestion } from "./use.ts";

type Posed = [question: Question<unknown>, input: Input];

/** An actor from the sidebar or the hotbar also stands for its unlinked tokens, or for those of them that are selected. */
function combatantsFor(combat: Combat.Implementation, actor: CharacterActor): Combatant.Implementation[] {
  const own = combat.combatants.filter((combatant) => combatant.actor === actor);
  if (own.length || actor.isToken) return own;
  const copies = combat.combatants.filter(({ actorId }) => actorId === actor.id);
  const selected = new Set(canvas.tokens?.controlled.map(({ document }) => document.id));
  const chosen = copies.filter(({ tokenId }) => selected.has(tokenId));
  return chosen.length ? chosen : copies;
}

function subjectName(actor: CharacterActor, subject: Subject | undefined, input: Input): Slot {
  const given = String(input[subject ?? ""] ?? "");
  return subject === "rating" ? say("check.thatRating") : (actor.items.get(given)?.name ?? given);
}

/** The first move open to this fighter that takes all that was given, or else the best reason why there is none. */
function asMove(combat: Combat.Implementation, id: string, actor: CharacterActor, input: Input): Posed | Refusal {
  const fight = combat.reading.requireFight();
  const subjects = SUBJECTS.filter((subject) => isGiven(input[subject]));
  const subject = subjectName(actor, subjects[0], input);
  const blocked: Phrase[] = [];
  const unfit: Phrase[] = [];
  for (const {
    name: move,
    move: { fromSheet = [] },
  } of movesOf(fight.rules)) {
    if (!subjects.some((one) => fromSheet.includes(one))) continue;
    const command = { move, actor: id, input };
    const posed: Posed = [moveQuestion(combat, command), aimed(combat, command)];
    const preview = attempt(() => fullPreview(...posed));
    if (preview instanceof Refusal) {
      blocked.push(preview.reason);
      continue;
    }
    const rejects = subjects.some((one) => preview.unmatched.includes(one)) || untaken(input, preview).length > 0;
    // A refusal that no field can mend comes from the rules, and says why.
    const isForbidden = preview.refusal && !preview.guessed.length && !Object.keys(preview.problems).length;
    if (!rejects && !(isForbidden && !preview.fields.some(({ name }) => name === "target" || name === "targets")))
      return posed;
    const name = combat.combatants.get(id)?.name ?? "";
    unfit.push((!rejects && preview.refusal) || say("check.cannotUse", { name, subject, move: preview.title }));
  }
  const mustAnswer = prompted(fight).some((fighter) => fighter.id === id) ? whilePrompted(fight) : undefined;
  return new Refusal(unfit[0] ?? mustAnswer ?? blocked[0] ?? say("check.noMove", { subject }));
}

/** Undefined if the actor is in no fight that has begun. */
function inFight(actor: CharacterActor, input: Input): Posed | Refusal | undefined {
  const running = [game.combat, ...game.combats].filter((combat) => combat?.round && combat.reading.fight);
  const combat = running.find((one) => one && combatantsFor(one, actor).length);
  if (!combat) return undefined;
  const combatants = combatantsFor(combat, actor);
  if (new Set(combatants.map((combatant) => combatant.actor)).size > 1)
    return new Refusal(say("check.whichToken", { name: actor.name }));
  const tried = combatants.map(({ id }) => asMove(combat, id ?? "", actor, input));
  return tried.find((posed) => !(posed instanceof Refusal)) ?? tried[0];
}

/** An `item` that has no use is rolled as the weapon or skill that it is. */
function withItemAsSubject(actor: CharacterActor, input: Input): Input {
  const { item: id, ...rest } = input;
  const item = actor.system.character.items.find((one) => one.id === id);
  if (!item || item.use) return input;
  return item.type === "weapon" || item.type === "skill"
    ? { ...rest, [item.type]: id }
    : refuse("check.noUse", { item: item.name });
}

/**
 * @param unattended Nobody is to be asked, so a rating or skill that the fight has no move for is simply rolled.
 * @throws Refusal
 */
function poseRoll(actor: CharacterActor, given: Input, unattended: boolean): Posed {
  const input = withItemAsSubject(actor, withKnownSubjects(actor, given));
  const move = inFight(actor, input);
  if (Array.isArray(move)) return move;
  if (move && (isGiven(input.item) || (unattended && isGiven(input.weapon)))) throw move;

  const subject = Object.fromEntries(SUBJECTS.map((name) => [name, input[name]]));
  const question = isGiven(input.item)
    ? useQuestion(actor, String(input.item))
    : checkQuestion(actor, { subject, outsideTurn: move !== undefined });
  // A roll outside the turn settles nothing, so it is opposed only if that is asked for.
  const answers = move ? input : aimedFrom(actor, input);
  const [stray] = untaken(input, fullPreview(question, answers));
  if (stray) refuse("check.notTaken", { name: stray });
  const notice = move && !unattended ? say("check.outsideTurnNotice", { reason: move.reason }) : undefined;
  return [{ ...question, notice }, answers];
}

/** Rolls a `rating`, `skill` or `weapon`, or uses an `item`. Resolves to whether anything was done. */
export async function rollFromSheet(
  actor: Actor.Implementation | null | undefined,
  input: Input,
  options: AskOptions = {},
): Promise<boolean> {
  return Boolean(await explainingRefusals(() => ask(...poseRoll(requireOwnCharacter(actor), input, false), options)));
}

/** The same for a macro, whose arguments may be anything. */
export async function rollFromMacro(
  actor: Actor.Implementation | null | undefined,
  input: unknown,
  options: unknown,
): Promise<boolean> {
  const done = await explainingRefusals(() => {
    const character = requireOwnCharacter(actor);
    const { skipDialog = false } = readOptions(options);
    return ask(...poseRoll(character, readInput(character, input), skipDialog), { skipDialog });
  });
  return Boolean(done);
}
