import type { Dice, Rolled } from "../dice/dice.ts";
import { oddsOf, opposedOdds } from "../dice/odds.ts";
import type { MoveContext } from "../engine/events.ts";
import type { Fight, Fighter, Game } from "../engine/fight.ts";
import { movesFor } from "../engine/move.ts";
import { fromRoll, say, stat, who } from "../text/phrase.ts";
import { askItem, askModifier, askUseTargets } from "./ask.ts";
import type { Usable } from "./items.ts";
import { landOnAll, landUse, rollAmounts, spendUse, useLine } from "./land.ts";
import { useOdds } from "./offers.ts";

const { move } = movesFor<Game>();

function chanceAgainst(fight: Fight, dice: Dice, resistance: Dice | number): number {
  if (typeof resistance === "number") return oddsOf(dice).atLeast(resistance);
  const { win, tie } = opposedOdds(oddsOf(dice), oddsOf(resistance));
  return fight.rules.check.challengerWinsTies ? win + tie : win;
}

/** Whether the roll overcomes this target, who resists without being asked. */
function overcomes(fight: Fight, roll: Rolled, item: Usable, target: Fighter, context: MoveContext): boolean {
  const resistance = fight.rules.resistance(fight, target, item.use);
  const answer = typeof resistance === "number" ? undefined : context.roll(target, resistance);
  const against = answer?.total ?? Number(resistance);
  const won = roll.total > against || (roll.total === against && (!answer || fight.rules.check.challengerWinsTies));
  context.tell?.({
    by: target.id,
    text: say(won ? "use.works" : "use.fails", { name: who(target) }),
    why: say("use.against", {
      total: fromRoll(roll, roll.total),
      against: answer ? fromRoll(answer, against) : stat(target, against),
    }),
    rolls: answer ? [{ label: say("use.resists"), roll: answer }] : [],
  });
  return won;
}

/** A use with no fight going on: it costs only its charge, and nobody takes turns. Run it on a fight that has not begun. */
export const useFreely = move({
  icon: "wand-sparkles",
  anytime: true,
  buttonless: true,
  blocked(fight, me) {
    if (fight.round) return say("refusal.started");
    return me.out ? say("use.refusal.down", { name: who(me) }) : undefined;
  },
  ask(form, fight, me) {
    const plan = askUseTargets(form, fight, me, askItem(form, me));
    const { use } = plan.item;
    const modifier = askModifier(form, use);
    return { ...plan, dice: use.roll ? fight.rules.useDice(fight, me, use, modifier) : undefined };
  },
  odds(fight, _, plan, visibility) {
    const { item, dice } = plan;
    const chance = (target: Fighter): number | undefined =>
      dice && (!item.use.resist || visibility.seesStats(target.id))
        ? chanceAgainst(fight, dice, fight.rules.resistance(fight, target, item.use))
        : undefined;
    return useOdds(fight, plan, visibility, chance);
  },
  run(fight, me, { item, targets, dice }, context) {
    spendUse(fight, me, item, context);
    if (!dice) return landOnAll(fight, me, item, targets, context);
    const roll = context.roll(me, dice);
    context.tell?.({ ...useLine(me, item, targets), rolls: [{ label: say("use.roll"), roll }] });
    const beaten = targets.filter((target) => overcomes(fight, roll, item, target, context));
    if (!beaten.length) return;
    const amounts = rollAmounts(me, item, context);
    for (const target of beaten) landUse(fight, me, item, target, amounts, context);
  },
});
