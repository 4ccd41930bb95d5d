import type { SheetRules } from "../../rules/character.ts";
import { trackIds } from "./schema.ts";

/** A new actor's prototype token. What a player makes is their character; what a GM makes starts as a foe. */
export function tokenDefaults(sheet: SheetRules, creator: User.Implementation): object {
  const [first = null, second = null] = trackIds(sheet);
  return {
    bar1: { attribute: first },
    bar2: { attribute: second },
    displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
    ...(!creator.isGM && { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY }),
  };
}
