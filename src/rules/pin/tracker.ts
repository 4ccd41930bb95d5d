import { standing } from "../engine/fight.ts";
import type { TrackerModel, Row } from "../engine/rule-set.ts";
import type { Visibility } from "../engine/visibility.ts";
import { detail, say, stat, who, type Phrase } from "../text/phrase.ts";
import { typeName } from "./abilities.ts";
import { describe } from "./declaration.ts";
import type { Initiative, PinFight, PinFighter, Seat } from "./game.ts";
import { challenge } from "./lines.ts";
import { current, order, prompted, undeclared } from "./round.ts";
import { seatOf } from "./seats.ts";

type Badge = NonNullable<Row["badges"]>[number];

/** Beside the total the die would give away the Agility, so both are as secret as the sheet. */
function initiativeSum(fighter: PinFighter, { total, die, type }: Initiative): Phrase {
  if (die === null) return say("pin.board.initiativeSet");
  return say("pin.board.initiative", {
    die: stat(fighter, die),
    agility: stat(fighter, total - die),
    type: typeName(type),
  });
}

function badgesOf(seat: Seat): Badge[] {
  const { initiative, requiredType, lock, plan, allowed } = seat;
  const badges: Badge[] = [];
  const add = (icon: string, key: string, slots?: Phrase["slots"]): void => {
    badges.push({ icon, label: say(`pin.badge.${key}`, slots) });
  };
  if (requiredType && !initiative) add("right-left", "requiredType", { type: typeName(requiredType) });
  if (lock) add("lock", "lock", { type: typeName(lock) });
  if (plan === "succeeded") add("check", "succeeded");
  if (plan === "lost") add("xmark", "lost");
  if (plan === "waiting" && seat.responded) add("person-running", "survives");
  for (const allowance of allowed) add("gavel", allowance);
  return badges;
}

function noteOf(fight: PinFight, fighter: PinFighter, { declaration, plan }: Seat): Phrase {
  if (declaration) return say("pin.board.plan", { plan: detail(fighter, describe(fight, declaration)) });
  return say(fight.play.phase === "declare" && plan === "waiting" ? "pin.board.deciding" : "pin.board.noAction");
}

function rowOf(fight: PinFight, fighter: PinFighter, visibility: Visibility): Row {
  if (fighter.out) return { fighter };
  const seat = seatOf(fight, fighter);
  const { initiative, under, plan } = seat;
  const score = initiative
    ? { value: detail(fighter, initiative.total), label: initiativeSum(fighter, initiative), icon: "bolt" }
    : undefined;
  if (!fight.round) return { fighter, score };
  const { contest } = fight.play;
  return {
    fighter,
    score,
    note: noteOf(fight, fighter, seat),
    badges: badgesOf(seat),
    // Under an unseen pinner, the indent would point at the wrong row.
    nested: under !== null && visibility.sees(under),
    done: plan !== "waiting" && contest?.attacker !== fighter.id && contest?.defender !== fighter.id,
  };
}

function headlineOf(fight: PinFight, visibility: Visibility): Phrase {
  const { phase, contest } = fight.play;
  if (phase === "declare") {
    const count = undeclared(fight).filter(({ id }) => visibility.sees(id)).length;
    if (count) return say("pin.board.declare", { count });
    return say(visibility.viewer.gm ? "pin.board.close" : "pin.board.awaitClose");
  }
  const attacker = standing(fight, contest?.attacker);
  const defender = prompted(fight);
  if (contest && attacker && defender) return challenge(attacker, defender, contest);
  const actor = current(fight);
  return actor ? say("pin.board.acts", { name: who(actor) }) : say("outcome.nobody");
}

export function tracker(fight: PinFight, visibility: Visibility): TrackerModel {
  const { phase, roundLength } = fight.play;
  const group = {
    title: say(`pin.board.phase.${phase}`),
    note: say(`pin.length.${roundLength.unit}`, { count: roundLength.count }),
    rows: order(fight).map((fighter) => rowOf(fight, fighter, visibility)),
  };
  return { headline: headlineOf(fight, visibility), groups: [group] };
}
