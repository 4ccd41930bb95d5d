import { requireGm, revisionOf, send } from "../combat/referee/sender.ts";
import { combatSight } from "../combat/viewer.ts";
import type { Input } from "../rules/engine/form.ts";
import type { Command } from "../rules/engine/move.ts";
import { previewMove } from "../rules/engine/preview.ts";
import { refuse } from "../rules/text/refusal.ts";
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
      return previewMove(combat.reading.requireFight(), { move, actor, input }, combatSight(combat));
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

/** The input, aimed at whomever this user has targeted in Foundry. */
export function aimed(combat: Combat.Implementation, { actor, input = {} }: Command): Input {
  const targets = new Set([...game.user.targets].map(({ document }) => document.id));
  const target = combat.combatants.find(({ id, tokenId }) => id !== actor && targets.has(tokenId));
  return target ? { target: target.id, ...input } : input;
}
