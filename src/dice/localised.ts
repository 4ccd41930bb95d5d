import { text } from "../foundry/text.ts";
import { Refusal } from "../rules/text/refusal.ts";

/** Core shows the `message` of whatever a roll throws, so a refusal's must be in the user's language. */
export function localisingRefusals<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) error.message = text(error.reason);
    throw error;
  }
}
