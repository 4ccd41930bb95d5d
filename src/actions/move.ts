import { requireGm, send } from "../combat/referee/sender.ts";
import { combatVisibility } from "../combat/viewer.ts";
import type { Answer, Input } from "../rules/engine/form.ts";
import type { Command } from "../rules/engine/move.ts";
import { previewMove } from "../rules/engine/preview.ts";
import { refuse } from "../rules/text/refusal.ts";
import { aim } from "./aim.ts";
import { withOwnRoll } from "./own-roll.ts";
import type { Question } from "./question.ts";

/** A move in a fight, as a question. Its result says whether the move was made. */
export function moveQuestion(combat: Combat.Implementation, command: Command): Question<boolean> {
  const { move, actor, input: { item, weapon, skill, rating } = {} } = command;
  const combatant = combat.combatants.get(actor ?? "");
  const subject = { item, weapon, skill, rating };
  return {
    id: JSON.stringify([combat.id, actor, move, subject]),
    topic: JSON.stringify([combat.id, actor, move]),
    game: combat.reading.requireFight().ruleset,
    subject: combatant?.name,
    preview(input) {
      if (!game.combats.has(combat.id ?? "")) refuse("refusal.ended");
      return previewMove(combat.reading.requireFight(), { move, actor, input }, combatVisibility(combat));
    },
    async submit(input, dice, options) {
      // Before any die is rolled, so that a good roll is not wasted.
      requireGm();
      const { mode } = options;
      if (!dice || !combatant?.actor) return send(combat, { move, actor, input }, { mode });
      const purpose = { kind: "move", combat: combat.id ?? "", command: { move, actor, input: subject } } as const;
      const made = await withOwnRoll({ actor: combatant.actor, dice, options, purpose, input }, ({ faces, keep }) =>
        send(combat, { move, actor, input, faces, keep }, { mode }),
      );
      return made ?? false;
    },
  };
}

/** A command's input, aimed at the targets that it gives, or else at whomever this user has targeted. */
export function aimed({ combatants }: Combat.Implementation, { actor, input = {} }: Command): Input {
  const byUuid = (given: Answer): Answer =>
    combatants.find((combatant) => combatant.actor?.uuid === given)?.id ?? given;
  // A combatant added without a token is found by their actor.
  const byToken = (token: TokenDocument.Implementation): string | null | undefined =>
    (
      combatants.find(({ tokenId }) => tokenId === token.id) ??
      combatants.find(({ tokenId, actorId }) => !tokenId && actorId === token.actorId)
    )?.id;
  return aim(
    input,
    actor,
    (token) => byToken(token) ?? token.uuid,
    (given) => String(byUuid(given)),
  );
}
