import { drawFaces } from "../dice/draw.ts";
import type { Dice, KeepChoice, Rolled } from "../rules/dice/dice.ts";
import { replayDice } from "../rules/dice/throw.ts";
import type { Input } from "../rules/engine/form.ts";
import { privacyOf } from "../rules/text/phrase.ts";
import { heldFaces, holdDice, releaseDice, type Purpose } from "./held-dice.ts";
import type { RollOptions } from "./roll-options.ts";

export interface OwnRoll extends Omit<Rolled, "by"> {
  keep: KeepChoice;
}

interface RollOrder {
  actor: Actor.Implementation;
  dice: Dice;
  options: RollOptions;
  purpose: Purpose;
  input: Input;
}

/**
 * Rolls on this client, so that physical dice work, and hands the roll to `use`. Dice shown for choosing are held until
 * `use` succeeds. Undefined if a hook cancelled it.
 */
export async function withOwnRoll<Result>(
  { actor, dice, options, purpose, input }: RollOrder,
  use: (roll: OwnRoll) => Promise<Result>,
): Promise<Result | undefined> {
  if (!Hooks.call("pinKeepPool.preRoll", actor, dice)) return undefined;
  const { mode, choose } = options;
  const held = dice.kind === "keep" ? heldFaces(actor.uuid, dice) : undefined;
  const faces = held ?? (await drawFaces(dice, { interactive: mode !== "blind" }));
  let keep: KeepChoice = options.keep === "lowest" ? "lowest" : "highest";
  const choosing = options.keep === "choose" && dice.kind === "keep" && choose;
  if (choosing) {
    await holdDice({ actor: actor.uuid, rolled: dice.rolled, faces, purpose, input: { ...input, rollMode: mode } });
    keep = await choose(dice, faces);
  }
  const roll = { ...replayDice(dice, faces, keep), dice, privacy: privacyOf(mode, game.user.id) };
  Hooks.callAll("pinKeepPool.roll", actor, roll);
  const result = await use({ ...roll, keep });
  if (result && dice.kind === "keep" && (held || choosing)) await releaseDice(actor.uuid, dice);
  return result;
}
