import * as v from "valibot";
import { personOf } from "../cards/cast.ts";
import { defineErrand } from "../combat/errands.ts";
import { actorsInFights } from "../combat/roster.ts";
import type { CharacterActor } from "../data/actor.ts";
import { previewMove } from "../rules/engine/preview.ts";
import { LIMITS } from "../rules/limits.ts";
import { privacyOf } from "../rules/text/phrase.ts";
import { refuse } from "../rules/text/refusal.ts";
import { companyAt, FreeMove, gathering, planFreeMove } from "./free-play.ts";
import { withOwnRoll, type OwnRoll } from "./own-roll.ts";
import { othersKnownTo, worldVisibility } from "./people.ts";
import type { Question } from "./question.ts";

const Faces = v.pipe(v.array(v.number()), v.maxLength(LIMITS.dice + LIMITS.explosions));

/** The first of `people` uses the item. */
const useFreely = defineErrand({
  name: "use",
  input: v.object({
    ...FreeMove.entries,
    faces: v.optional(Faces),
    keep: v.optional(v.union([v.picklist(["highest", "lowest"]), Faces])),
  }),
  plan({ people, mode, ...rest }, user) {
    const actors = companyAt(people);
    const { uuid } = actors[0];
    if (actorsInFights().has(uuid)) refuse("check.fightBegan");
    const privacy = privacyOf(mode, user.id ?? "");
    return planFreeMove(actors, { ...rest, move: "useFreely", actor: uuid, privacy }, worldVisibility(user));
  },
});

/** Using an item outside a fight. */
export function useQuestion(actor: CharacterActor, item: string): Question<boolean> {
  const { uuid } = actor;
  return {
    id: JSON.stringify([uuid, item]),
    game: actor.type,
    subject: personOf(actor).name,
    preview(input) {
      if (actorsInFights().has(uuid)) refuse("check.fightBegan");
      return previewMove(
        gathering([actor, ...othersKnownTo(actor)]),
        { move: "useFreely", actor: uuid, input },
        worldVisibility(),
      );
    },
    async submit(input, dice, options) {
      const people = [uuid, ...[input.target ?? [], input.targets ?? []].flat().map(String)];
      const use = async (roll?: OwnRoll): Promise<boolean> => {
        const keep = typeof roll?.keep === "object" ? [...roll.keep] : roll?.keep;
        await useFreely({ people, input, mode: options.mode, faces: roll?.faces, keep });
        return true;
      };
      return dice ? withOwnRoll({ actor, dice, options, purpose: { kind: "use", item }, input }, use) : use();
    },
  };
}
