import { drawFaces } from "../dice/draw.ts";
import type { Dice, KeepChoice } from "../rules/dice/dice.ts";
import { replayDice } from "../rules/dice/throw.ts";
import type { Rolled } from "../rules/dice/dice.ts";
import type { Input } from "../rules/engine/form.ts";
import type { Preview } from "../rules/engine/preview.ts";
import { privacyOf } from "../rules/text/phrase.ts";
import type { RollOptions } from "./roll-options.ts";

/** Something to ask a person and then do. The dialog is the same for all of them. */
export interface Question<Result> {
  /** Asking again under the same id raises the dialog that is already open. */
  id: string;
  game: string;
  /** Whom it is about. */
  subject?: string | undefined;
  /** @throws Refusal once the question no longer makes sense. */
  preview(input: Input): Preview;
  /** @throws Refusal, with nothing changed. */
  submit(input: Input, dice: Dice | undefined, options: RollOptions): Promise<Result | undefined>;
}

export interface OwnRoll extends Omit<Rolled, "by"> {
  keep: KeepChoice;
}

/** Rolls on this client, so that physical dice work. Undefined if a hook cancelled it. */
export async function rollOwnDice(
  actor: Actor.Implementation,
  dice: Dice,
  { mode, keep: wish, choose }: RollOptions,
): Promise<OwnRoll | undefined> {
  if (!Hooks.call("pinKeepPool.preRoll", actor, dice)) return undefined;
  const faces = await drawFaces(dice, { interactive: mode !== "blind" });
  let keep: KeepChoice = wish === "lowest" ? wish : "highest";
  if (wish === "choose" && dice.kind === "keep" && choose) keep = await choose(dice, faces);
  const privacy = privacyOf(mode, game.user.id);
  const roll = { ...replayDice(dice, faces, keep), dice, privacy };
  Hooks.callAll("pinKeepPool.roll", actor, roll);
  return { ...roll, keep };
}
