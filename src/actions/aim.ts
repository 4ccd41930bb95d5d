import type { Input } from "../rules/engine/form.ts";
import { isBlank } from "../rules/text/whole-number.ts";
import { isGiven } from "./question.ts";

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
  if (target !== undefined) {
    const id = isGiven(target) ? idOfGiven(String(target)) : undefined;
    return id ? { ...input, target: id, targets: [id] } : input;
  }
  if (!isBlank(targetNumber)) return { ...input, target: null };
  const ids = [...new Set(targetedTokens().map(idOfToken))];
  const others = ids.filter((id) => id !== me);
  if (!others.length) return input;
  return { ...input, target: others.length > 1 ? others : others[0], targets: ids };
}
