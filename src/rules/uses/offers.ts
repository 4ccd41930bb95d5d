import type { Fight, Fighter } from "../engine/fight.ts";
import type { OddsPreview, Offer } from "../engine/move.ts";
import type { Visibility } from "../engine/visibility.ts";
import { percent, say, who, type Phrase } from "../text/phrase.ts";
import type { UsePlan } from "./ask.ts";
import { describeUse, leftLabel } from "./describe.ts";
import { readyItems } from "./items.ts";
import type { Use } from "./use.ts";

/** For the `blocked` of a game's `use` move. */
export function whyNothingToUse(me: Fighter, affordable: (use: Use) => boolean): Phrase | undefined {
  if (readyItems(me.character).some(({ use }) => affordable(use))) return undefined;
  return say("use.refusal.nothing", { name: who(me) });
}

/** A button for each item that `me` can use now. */
export function useOffers(fight: Fight, me: Fighter, affordable: (use: Use) => boolean): Offer[] {
  return readyItems(me.character)
    .filter(({ use }) => affordable(use))
    .map(({ id, name, use }) => ({
      label: say("use.button", { item: name }),
      hint: leftLabel(use),
      tooltip: describeUse(fight.rules, use),
      input: { item: id },
    }));
}

/**
 * What a use's dialog says: what it does, to whom, and the chance against each. `chanceAgainst` gives undefined where
 * the viewer may not know it; leave it out for a use with no roll.
 */
export function useOdds<F extends Fighter>(
  fight: Fight,
  { item, targets }: Pick<UsePlan, "item"> & { targets: readonly F[] },
  visibility: Visibility,
  chanceAgainst?: (target: F) => number | undefined,
): OddsPreview {
  const seen = targets.filter(({ id }) => visibility.sees(id));
  const notes = [describeUse(fight.rules, item.use)];
  if (item.use.targets === "burst" && fight.map) {
    notes.unshift(seen.length ? say("use.catches", { targets: seen.map(who) }) : say("use.catchesNobody"));
  }
  const chances = chanceAgainst ? seen.map(chanceAgainst) : [];
  if (chances.length < 2 || chances.every((chance) => chance === undefined)) return { notes, chance: chances[0] };
  const rows = seen.map((target, place) => {
    const chance = chances[place];
    return { cells: [who(target), chance === undefined ? say("use.unknown") : percent(chance)], chosen: false };
  });
  return { notes, grid: { head: [say("field.target"), say("use.chance")], rows } };
}
