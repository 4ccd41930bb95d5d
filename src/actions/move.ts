import { requireGm, revisionOf, send } from "../combat/referee/sender.ts";
import { combatVisibility } from "../combat/viewer.ts";
import type { Input } from "../rules/engine/form.ts";
import type { Command } from "../rules/engine/move.ts";
import { previewMove } from "../rules/engine/preview.ts";
import { refuse } from "../rules/text/refusal.ts";
import { isBlank } from "../rules/text/whole-number.ts";
import { rollOwnDice, type Question } from "./question.ts";

/** A move in a fight, as a question. Its result says whether the move was made. */
export function moveQuestion(combat: Combat.Implementation, { move, actor }: Command): Question<boolean> {
  const combatant = combat.combatants.get(actor ?? "");
  return {
    id: `${combat.id}-${actor ?? "table"}-${move}`,
    game: combat.reading.requireFight().ruleset,
    subject: combatant?.name,
    preview(input) {
      if (!game.combats.has(combat.id ?? "")) refuse("refusal.ended");
      return previewMove(combat.reading.requireFight(), { move, actor, input }, combatVisibility(combat));
    },
    async submit(input, dice, options) {
      // Before any die is rolled, so that a good roll is not wasted.
      requireGm();
      const sending = { mode: options.mode, seen: revisionOf(combat) };
      if (!dice || !combatant?.actor) return send(combat, { move, actor, input }, sending);
      const roll = await rollOwnDice(combatant.actor, dice, options);
      return roll ? send(combat, { move, actor, input, faces: roll.faces, keep: roll.keep }, sending) : false;
    },
  };
}

/** Whom this user has targeted in Foundry. A combatant added without a token is found by their actor. */
function targetedIn(
  { combatants }: Combat.Implementation,
  me: string | undefined,
): Combatant.Implementation | undefined {
  const tokens = [...game.user.targets].map(({ document }) => document);
  return combatants.find(
    ({ id, tokenId, actorId }) =>
      id !== me && tokens.some((token) => (tokenId ? token.id === tokenId : token.actorId === actorId)),
  );
}

/** The input, aimed at the target or target number that it gives, or else at whomever this user has targeted. */
export function aimed(combat: Combat.Implementation, { actor, input = {} }: Command): Input {
  const { target, targetNumber } = input;
  if (target !== undefined) {
    const byUuid = combat.combatants.find((combatant) => combatant.actor?.uuid === target);
    return { ...input, target: byUuid?.id ?? target };
  }
  return { ...input, target: isBlank(targetNumber) ? targetedIn(combat, actor)?.id : null };
}
