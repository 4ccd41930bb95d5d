import type { CheckRules } from "../engine/rule-set.ts";
import { say } from "../text/phrase.ts";
import { allowedDice, bonusTo, poolDice, usualStyle, woundOf } from "./approach.ts";
import type { Pool } from "./game.ts";
import { approachName, limitNote } from "./lines.ts";
import { askApproach, askWeapon, LADDER } from "./questions.ts";

/** Outside a contest there is no pool to save, so a roll takes every die that it may. */
export const check: CheckRules<Pool> = {
  ladder: LADDER,
  challengerWinsTies: false,
  ask(form, stats, settings) {
    const weapon = form.has("weapon") ? askWeapon(form, stats.weapons, undefined) : undefined;
    const approach = askApproach(
      form,
      stats,
      weapon && usualStyle(stats, settings, weapon.ranged ? "ranged" : "melee"),
    );
    const bonus = bonusTo(stats, weapon ? "attack" : "other") + form.modifier();
    const label = approachName(approach.talent, approach.skill?.name);
    const dice = poolDice(allowedDice(stats, approach, settings), bonus);
    const limit = limitNote(stats, approach, settings);
    if (!weapon) return { label, dice, note: limit };
    const wound = woundOf(stats, approach, weapon);
    const note = say("pool.limit.armed", { limit, weapon: weapon.name, wound });
    return { label, dice, note, harm: { track: "health", amount: wound } };
  },
};
