import type { CharacterActor } from "../data/actor.ts";
import { refuse } from "../rules/text/refusal.ts";
import type { Question } from "./question.ts";

export function useQuestion(_actor: CharacterActor, _item: string): Question<boolean> {
  return refuse("refusal.notStarted");
}
