import { appearanceOf } from "../cards/cast.ts";
import { actorsInFights } from "../combat/roster.ts";
import type { CharacterActor } from "../data/actor.ts";
import type { Input } from "../rules/engine/form.ts";
import { previewMove } from "../rules/engine/preview.ts";
import { refuse } from "../rules/text/refusal.ts";
import { othersKnownTo, worldVisibility } from "./characters.ts";
import { useFreely } from "./errands.ts";
import { gathering } from "./gathering.ts";
import { withOwnRoll, type OwnRoll } from "./own-roll.ts";
import { isGiven, type Question } from "./question.ts";

const targetsIn = ({ target, targets }: Input): string[] => [target ?? [], targets ?? []].flat().map(String);

/** Using an item outside a fight. */
export function useQuestion(actor: CharacterActor, item: string): Question<boolean> {
  const { uuid } = actor;
  return {
    id: JSON.stringify([uuid, item]),
    game: actor.type,
    subject: appearanceOf(actor).name,
    preview(input) {
      if (actorsInFights().has(uuid)) refuse("check.fightBegan");
      const fight = gathering([actor, ...othersKnownTo(actor)]);
      const preview = previewMove(fight, { move: "useFreely", actor: uuid, input }, worldVisibility());
      // With no fight to say who the foes are, any default but oneself is a guess.
      const guesses =
        !isGiven(input.target) && !isGiven(input.targets) && targetsIn(preview.input).some((id) => id !== uuid);
      return guesses ? { ...preview, guessed: [...preview.guessed, "target"] } : preview;
    },
    async submit(input, dice, options) {
      const uuids = [uuid, ...targetsIn(input)];
      const use = async (roll?: OwnRoll): Promise<boolean> => {
        const keep = typeof roll?.keep === "object" ? [...roll.keep] : roll?.keep;
        await useFreely({ uuids, input, mode: options.mode, faces: roll?.faces, keep });
        return true;
      };
      return dice ? withOwnRoll({ actor, dice, options, purpose: { kind: "use", item }, input }, use) : use();
    },
  };
}
