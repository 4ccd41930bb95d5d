import type { Dice } from "../../dice/dice.ts";
import type { MoveContext } from "../../engine/events.ts";
import { movesFor } from "../../engine/move.ts";
import { fromRoll, say, who } from "../../text/phrase.ts";
import { askItem, askModifier, askUseTargets, type UsePlan } from "../../uses/ask.ts";
import { readyItems } from "../../uses/items.ts";
import { landOnAll, landUse, rememberFoe, rollAmounts, spendUse, useLine } from "../../uses/land.ts";
import { useOdds, useOffers, whyNothingToUse } from "../../uses/offers.ts";
import { isHostile, type Use } from "../../uses/use.ts";
import { ORDINARY_TARGET_NUMBER } from "../constants.ts";
import type { Keep, KeepFight, KeepFighter } from "../game.ts";
import { reachOf, walkCostNotes, walkUp } from "../movement.ts";
import { pointsOf } from "../points.ts";
import { challengeAfterOpenings } from "../resolve.ts";
import { lookAgain, refuseIfTooDear, whyNotFreeToAct } from "../turns.ts";
import { chanceAgainst, resistOf, useDice } from "../uses.ts";

const { move } = movesFor<Keep>();

function rollUnresisted(
  fight: KeepFight,
  me: KeepFighter,
  { item, targets }: UsePlan<Keep>,
  dice: Dice,
  context: MoveContext,
): void {
  const roll = context.roll(me, dice);
  const works = roll.total >= ORDINARY_TARGET_NUMBER;
  context.tell?.({
    ...useLine(me, item, targets),
    why: say("keep.why.check", { total: fromRoll(roll, roll.total), need: ORDINARY_TARGET_NUMBER }),
    rolls: [{ label: say("use.roll"), roll }],
    tone: works ? "success" : "failure",
  });
  if (!works) return context.tell?.({ by: me.id, text: say("keep.line.fizzles", { name: who(me) }) });
  const amounts = rollAmounts(me, item, context);
  for (const target of targets) landUse(fight, me, item, target, amounts, context);
}

const affordableTo =
  (fight: KeepFight, me: KeepFighter) =>
  ({ cost }: Use): boolean =>
    cost <= pointsOf(fight, me);

export const use = move({
  icon: "wand-sparkles",
  fromSheet: ["item"],
  folded: ["modifier"],
  blocked: (fight, me) => whyNotFreeToAct(fight, me, 0) ?? whyNothingToUse(me, () => true),
  offers: (fight, me) => useOffers(fight, me, affordableTo(fight, me)),
  // A use that costs nothing leaves the turn as it was, so a search that liked it once would like it for ever.
  worthTrying: (_, { character, state }) =>
    readyItems(character).flatMap(({ id, use: { cost } }) => (!cost && state.usedFree ? [] : { item: id })),
  ask(form, fight, me) {
    const item = askItem(form, me);
    refuseIfTooDear(fight, me, item.use.cost);
    const modifier = askModifier(form, item.use);
    const plan = askUseTargets(form, fight, me, item, reachOf(fight, me, item.use).movement);
    return { ...plan, dice: item.use.roll ? useDice(fight, me, item.use, modifier) : undefined };
  },
  odds(fight, me, plan, visibility) {
    const { item, dice, path } = plan;
    const odds = useOdds(
      fight,
      plan,
      visibility,
      dice && ((one) => chanceAgainst(fight, item.use, dice, one, visibility)),
    );
    const cost = say("keep.note.costs", { count: item.use.cost });
    return { ...odds, notes: [...walkCostNotes(fight, me, path), ...(odds.notes ?? []), cost] };
  },
  run(fight, me, plan, context) {
    const { item, targets, dice } = plan;
    walkUp(fight, me, plan.path, context);
    me.state.spent += item.use.cost;
    me.state.usedFree ||= item.use.cost === 0;
    if (isHostile(item.use)) rememberFoe(me, targets);
    spendUse(fight, me, item, context);
    // An effect may give a point to a friend who had run out.
    if (item.use.gives.length || item.use.removes.length) lookAgain(fight);
    const resist = resistOf(item.use);
    // A burst may also catch someone who is down, and cannot be asked.
    const standing = targets.filter(({ out }) => !out);
    if (dice && !resist) rollUnresisted(fight, me, plan, dice, context);
    else if (!dice || !resist) landOnAll(fight, me, item, targets, context);
    else if (!standing.length) context.tell?.(useLine(me, item, []));
    else {
      const contest = { kind: "use", roll: context.roll(me, dice), item: item.id, resist } as const;
      challengeAfterOpenings(fight, me, contest, standing, context);
    }
  },
});
