import { ladderOf } from "../engine/questions.ts";
import type { CheckRules } from "../engine/rule-set.ts";
import { say } from "../text/phrase.ts";
import { ORDINARY_TARGET_NUMBER } from "./constants.ts";
import type { Keep } from "./game.ts";
import { approachName, approachNote, askKeepRoll, bestApproach, d6, weaponLabel, weaponNote } from "./rolls.ts";

const RUNGS = { easy: 10, ordinary: ORDINARY_TARGET_NUMBER, hard: 20, veryHard: 25, heroic: 30 };

export const check: CheckRules<Keep> = {
  ask(form, stats, settings) {
    const weapon = form.has("weapon") ? form.pickOrNone("weapon", stats.weapons, weaponLabel) : undefined;
    if (weapon) {
      return {
        label: say("keep.roll.attack", { weapon: weapon.name }),
        dice: d6(settings, stats, weapon.attack + form.modifier()),
        note: weaponNote(weapon),
        harm: { track: "health", amount: weapon.damage },
      };
    }
    const { approach, dice } = askKeepRoll(form, stats, bestApproach(stats));
    return { label: approachName(approach), dice, note: approachNote(stats, approach) };
  },
  ladder: ladderOf(RUNGS, (rung) => say(`keep.ladder.${rung}`)),
  challengerWinsTies: true,
};
