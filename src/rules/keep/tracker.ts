import { standing } from "../engine/fight.ts";
import type { TrackerModel, Row } from "../engine/rule-set.ts";
import { sideName } from "../engine/sides.ts";
import type { Visibility } from "../engine/visibility.ts";
import { say, who, type Phrase } from "../text/phrase.ts";
import { triggerLabel } from "./attack.ts";
import { ACTION_POINTS, type KeepFight, type KeepFighter, type Side } from "./game.ts";
import { isAmbushed, lineUp } from "./initiative.ts";
import { memberOf, prompted } from "./members.ts";
import { ableToAct } from "./turns.ts";

function headline(fight: KeepFight, visibility: Visibility): Phrase {
  const { prompt } = fight.play;
  const target = prompted(fight);
  const challenger = standing(fight, prompt?.by);
  if (prompt && challenger && target && visibility.sees(target.id)) {
    const key = prompt.kind === "attack" ? (`keep.${prompt.weapon.metBy}.headline` as const) : "keep.board.resist";
    return say(key, { name: who(challenger), target: who(target) });
  }
  const seen = prompt ? undefined : ableToAct(fight).find((fighter) => visibility.sees(fighter.id));
  return seen ? say("keep.board.acting", { side: sideName(fight, seen.side) }) : say("keep.board.waiting");
}

function rowOf(fight: KeepFight, fighter: KeepFighter, visibility: Visibility): Row {
  if (!fight.round || fighter.out) return { fighter };
  const { points, nextPoints, lastTurn, parry, dodge, triggers, offBalance } = memberOf(fight, fighter);
  // Anyone can see that a foe is poised, but not what for.
  const told = !fighter.npc || visibility.seesStats(fighter.id);
  const badges = triggers.map((trigger) => ({ icon: "crosshairs", label: triggerLabel(fighter, told ? trigger : "") }));
  if (parry) badges.push({ icon: "shield-halved", label: say("keep.parry.badge") });
  if (dodge) badges.push({ icon: "wind", label: say("keep.dodge.badge") });
  if (offBalance) badges.push({ icon: "person-falling", label: say("keep.board.offBalance") });
  const shortfall = nextPoints < ACTION_POINTS ? say("keep.board.nextPoints", { count: nextPoints }) : undefined;
  return {
    fighter,
    meter: { value: points, max: ACTION_POINTS, label: say("keep.field.points") },
    note: shortfall,
    badges,
    done: !points && lastTurn === fight.round,
  };
}

/** A reroll or an ambush implies another side, so each is told only to a viewer who can see that side. */
function sideNote(fight: KeepFight, side: Side, seen: Side[]): Phrase | undefined {
  const [first] = side.rolls;
  const tied = side.rolls.length > 1 && seen.some((other) => other !== side && other.rolls[0] === first);
  const rolls = tied ? side.rolls.join(" → ") : first;
  const rolled = rolls === undefined ? undefined : say("keep.board.rolled", { rolls });
  const ambushed = !side.lastTurn && isAmbushed(fight, side.id) && seen.some(({ id }) => id === fight.play.ambusher);
  if (!ambushed) return rolled;
  return rolled ? say("keep.board.rolledAmbushed", { rolled }) : say("keep.board.ambushed");
}

export function tracker(fight: KeepFight, visibility: Visibility): TrackerModel {
  const groups = lineUp(fight);
  const seen = groups.filter(({ fighters }) => fighters.some(({ id }) => visibility.sees(id))).map(({ side }) => side);
  return {
    headline: headline(fight, visibility),
    groups: groups.map(({ side, fighters }) => ({
      title: sideName(fight, side.id),
      note: sideNote(fight, side, seen),
      active: side.id === fight.play.acting,
      rows: fighters.map((fighter) => rowOf(fight, fighter, visibility)),
    })),
  };
}
