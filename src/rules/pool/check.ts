import type { CheckRules } from "../engine/rule-set.ts";
import { say } from "../text/phrase.ts";
import { allowedDice, bestStyle, poolDice, woundOf } from "./approach.ts";
import type { PoolGame } from "./game.ts";
import { approachName, limitNote } from "./phrases.ts";
import { askApproach, askWeapon, LADDER } from "./questions.ts";

/** Outside a contest there is no pool to save, so a roll takes every die that it may. */
export const check: CheckRules<PoolGame> = {
  ladder: LADDER,
  challengerWinsTies: false,
  ask(form, stats, settings) {
    const weapon = form.has("weapon") ? askWeapon(form, stats.weapons, undefined) : undefined;
    const approach = askApproach(form, stats, weapon && bestStyle(stats, settings, weapon.ranged ? "ranged" : "melee"));
    const limit = limitNote(stats, approach, settings);
    return {
      label: approachName(approach.talent, approach.skill?.name),
      dice: poolDice(allowedDice(stats, approach, settings), form.modifier()),
      note: weapon
        ? say("pool.limit.armed", { limit, weapon: weapon.name, wound: woundOf(stats, approach, weapon) })
        : limit,
    };
  },
};
