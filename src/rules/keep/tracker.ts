import { fighterAt } from "../engine/fight.ts";
import { prompted, promptFor } from "../engine/prompts.ts";
import type { Row, TrackerModel } from "../engine/rule-set.ts";
import { sideName } from "../engine/sides.ts";
import type { Visibility } from "../engine/visibility.ts";
import { movementInUnits } from "../movement/measure.ts";
import { detail, say, who, type Phrase } from "../text/phrase.ts";
import { usableAt } from "../uses/items.ts";
import { defenceAgainst } from "./defence.ts";
import type { KeepFight, KeepFighter } from "./game.ts";
import { sidesInOrder, sidesToAmbush } from "./initiative.ts";
import { readiedLabel } from "./moves/ready.ts";
import { hasMovementLeft, hasTurnLeft, isMidTurn, pointsOf, unspent } from "./points.ts";
import type { Side } from "./state.ts";
import { awaited } from "./turns.ts";

/** Anyone can see that a foe is poised, but not what for. */
const UNTOLD = { trigger: "", onReach: false };

function promptHeadline(fight: KeepFight, visibility: Visibility): Phrase | undefined {
  const seen = prompted(fight).filter(({ id }) => visibility.sees(id));
  const prompt = seen[0] && promptFor(fight, seen[0]);
  if (!prompt) return undefined;
  const { action } = prompt;
  const maker = fighterAt(fight, prompt.by);
  const slots = { name: who(maker), target: seen.filter((one) => promptFor(fight, one) === prompt).map(who) };
  switch (action.kind) {
    case "attack":
      return say(`keep.${action.resist}.headline`, slots);
    case "manoeuvre":
      return say("keep.tracker.resist", slots);
    case "use": {
      const item = detail(maker, usableAt(maker.character, action.item)?.name ?? say("keep.move.attack"));
      return say(`keep.tracker.use.${defenceAgainst(action) ?? "resist"}`, { ...slots, item });
    }
    case "opening":
      return say(action.arrived ? "keep.line.arrives" : "keep.line.aboutToAct", slots);
  }
}

function headline(fight: KeepFight, visibility: Visibility): Phrase {
  if (fight.prompts.length) return promptHeadline(fight, visibility) ?? say("keep.tracker.waiting");
  const seen = awaited(fight).find(({ id }) => visibility.sees(id));
  return seen ? say("keep.tracker.acting", { side: sideName(fight, seen.side) }) : say("keep.tracker.waiting");
}

function noteOf(fight: KeepFight, fighter: KeepFighter): Phrase | undefined {
  if (fight.map && hasMovementLeft(fight, fighter)) {
    return say("keep.tracker.movement", { distance: movementInUnits(fight.map, fighter.movement) });
  }
  const changed = fighter.state.spent !== 0 && !isMidTurn(fight, fighter);
  return changed ? say("keep.tracker.nextPoints", { count: unspent(fighter) }) : undefined;
}

function rowOf(fight: KeepFight, fighter: KeepFighter, visibility: Visibility): Row {
  if (!fight.round || fighter.out) return { fighter };
  const { lastTurn, parry, dodge, readied, offBalance } = fighter.state;
  const told = !fighter.npc || visibility.seesStats(fighter.id);
  const badges = readied.map((attack) => ({
    icon: "crosshairs",
    label: readiedLabel(fighter, told ? attack : UNTOLD),
  }));
  if (parry) badges.push({ icon: "shield-halved", label: say("keep.parry.badge") });
  if (dodge) badges.push({ icon: "wind", label: say("keep.dodge.badge") });
  if (offBalance) badges.push({ icon: "person-falling", label: say("keep.tracker.offBalance") });
  const value = pointsOf(fight, fighter);
  return {
    fighter,
    meter: { value, max: Math.max(value, fighter.stats.derived.actionPoints), label: say("keep.field.points") },
    note: noteOf(fight, fighter),
    badges,
    done: lastTurn === fight.round && !hasTurnLeft(fight, fighter),
  };
}

/** A reroll or an ambush implies another side, so each is told only to a viewer who can see that side. */
function sideNote(fight: KeepFight, side: Side, seen: Side[]): Phrase | undefined {
  const [first] = side.rolls;
  const tied = side.rolls.length > 1 && seen.some((other) => other !== side && other.rolls[0] === first);
  const rolls = tied ? side.rolls.join(" → ") : first;
  const rolled = rolls === undefined ? undefined : say("keep.tracker.rolled", { rolls });
  const caught = fight.round ? side.ambushed && !side.lastTurn : sidesToAmbush(fight).includes(side.id);
  if (!caught || !seen.some(({ id }) => id === fight.play.ambusher)) return rolled;
  return rolled ? say("keep.tracker.rolledAmbushed", { rolled }) : say("keep.tracker.ambushed");
}

export function tracker(fight: KeepFight, visibility: Visibility): TrackerModel {
  const groups = sidesInOrder(fight);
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
