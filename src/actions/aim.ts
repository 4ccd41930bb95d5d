import type { Input } from "../rules/engine/form.ts";
import { isBlank } from "../rules/text/whole-number.ts";

export function targetedTokens(): TokenDocument.Implementation[] {
  return [...game.user.targets].map(({ document }) => document);
}

/**
 * The input with its `target` and `targets` filled in: from what it gives, or else from the tokens that this user has
 * targeted. Several of them make `target` a list, which no move takes, so the dialog asks which.
 * @param idOfToken A token that the move cannot take must still get an id, so that it is refused and not passed over.
 */
export function aim(
  input: Input,
  me: string | undefined,
  idOfToken: (token: TokenDocument.Implementation) => string,
  idOfGiven: (given: string) => string = String,
): Input {
  const { target, targets, targetNumber } = input;
  if (Array.isArray(targets)) return { ...input, targets: targets.map(idOfGiven) };
  if (targets !== undefined) return input;
  if (target !== undefined) return typeof target === "string" ? { ...input, target: idOfGiven(target) } : input;
  if (!isBlank(targetNumber)) return { ...input, target: null };
  const ids = [...new Set(targetedTokens().map(idOfToken))];
  const others = ids.filter((id) => id !== me);
  if (!ids.length) return input;
  return { ...input, target: others.length > 1 ? others : others[0], targets: ids };
}
