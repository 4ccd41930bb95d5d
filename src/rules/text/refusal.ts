import type { Known } from "./keys.ts";
import { say, type Phrase, type Slot } from "./phrase.ts";

/** The rules' "no", with a reason that the person can be shown. */
export class Refusal extends Error {
  readonly reason: Phrase;

  constructor(reason: Phrase) {
    super(reason.slots ? `${reason.key} ${JSON.stringify(reason.slots)}` : reason.key);
    this.name = "Refusal";
    this.reason = reason;
  }
}

export function refuse<Text extends string>(key: Known<Text>, slots?: Record<string, Slot>): never {
  throw new Refusal(say<Text>(key, slots));
}

/** The result of `action`, or its refusal. */
export function attempt<T>(action: () => T): T | Refusal {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
