import type { MoveContext } from "../../engine/events.ts";
import type { Form } from "../../engine/form.ts";
import { movesFor, type OddsPreview } from "../../engine/move.ts";
import type { Visibility } from "../../engine/visibility.ts";
import { walkPath } from "../../movement/walk.ts";
import { detail, say, who } from "../../text/phrase.ts";
import { refuse } from "../../text/refusal.ts";
import { askItem, askModifier, askUseTargets, type UsePlan } from "../../uses/ask.ts";
import { landOnAll, rememberFoe, spendUse, useLine } from "../../uses/land.ts";
import { useOdds, useOffers, whyNothingToUse } from "../../uses/offers.ts";
import { isHostile, type Use } from "../../uses/use.ts";
import { commit, openExchange, scoreOf } from "../exchange.ts";
import type { PoolFight, PoolFighter, Pool } from "../game.ts";
import { diceCount, shownRoll, whyAgainstNumber } from "../lines.ts";
import { movementLeft } from "../movement.ts";
import { reckonAgainst, stakeOdds, threatOf, type Reckoning } from "../odds.ts";
import { markActed } from "../pools.ts";
import { againstNumber } from "../prospects.ts";
import { askNamed, askStake, mostDice, type Stake } from "../questions.ts";
import { stepsWon } from "../steps.ts";
import { whyNotFreeToAct } from "../turns.ts";
import { costOf, isResisted, landHits, leastDice, ORDINARY_TASK, rollKindOf, useApproach } from "../uses.ts";

const { move } = movesFor<Pool>();

type RolledUse = UsePlan<Pool> & { stake: Stake };

/** In a race or match, only help can be used. */
function canAfford({ play }: PoolFight, me: PoolFighter, use: Use): boolean {
  return me.state.pool >= leastDice(use) && !(play.sport && isHostile(use));
}

function askUseStake(form: Form, fight: PoolFight, me: PoolFighter, use: Use): Stake | undefined {
  if (!use.roll) {
    askModifier(form, use);
    return undefined;
  }
  const approach = askNamed(form, me) ?? useApproach(fight, me, use);
  const most = Math.min(mostDice(fight, me, approach), me.state.pool - costOf(use));
  return askStake(form, fight, me, approach, rollKindOf(use), 1, most);
}

function rolledOdds(fight: PoolFight, me: PoolFighter, plan: RolledUse, visibility: Visibility): OddsPreview {
  const { item, targets, stake } = plan;
  const threat = { ...threatOf("use", stake), use: { name: item.name, resist: item.use.resist } };
  const reckon = (target: PoolFighter): Reckoning =>
    isResisted(item.use)
      ? reckonAgainst(fight, target, threat, visibility)
      : { prospect: (dice) => againstNumber(dice, ORDINARY_TASK), earnsSteps: true, notes: [] };
  const odds = useOdds(fight, { item, targets }, visibility, (target) => reckon(target).prospect?.(stake.dice).chance);
  const [only, ...others] = targets.filter(({ id }) => visibility.sees(id));
  if (!only || others.length) return odds;
  const byDice = stakeOdds(fight, me, { ...stake, cost: costOf(item.use) }, reckon(only));
  return { ...byDice, notes: [...(odds.notes ?? []), ...(byDice.notes ?? [])] };
}

function rollUse(fight: PoolFight, me: PoolFighter, { item, targets, stake }: RolledUse, context: MoveContext): void {
  const commitment = commit(me, stake, context);
  commitment.item = item.id;
  if (isResisted(item.use) && targets.length) {
    const use = { name: item.name, resist: item.use.resist };
    return openExchange(fight, me, { kind: "exchange", purpose: "use", commitment, use }, targets, context);
  }
  markActed(fight, me);
  const { roll } = commitment;
  context.tell?.({
    ...useLine(me, item, targets),
    why: whyAgainstNumber(roll, scoreOf(roll), ORDINARY_TASK),
    rolls: [shownRoll(commitment)],
  });
  const steps = stepsWon(scoreOf(roll), 0, false);
  const hits = scoreOf(roll) < ORDINARY_TASK ? [] : targets.map((target) => ({ target, steps }));
  landHits(fight, me, item, hits, context);
}

export const use = move({
  icon: "wand-sparkles",
  fromSheet: ["item"],
  folded: ["modifier"],
  blocked: (fight, me) => whyNotFreeToAct(fight, me) ?? whyNothingToUse(me, () => true),
  offers: (fight, me) => useOffers(fight, me, (offered) => canAfford(fight, me, offered)),
  ask(form, fight, me) {
    const item = askItem(form, me);
    if (fight.play.sport && isHostile(item.use)) refuse("pool.refusal.noFighting");
    if (!canAfford(fight, me, item.use)) {
      const dice = diceCount(detail(me, leastDice(item.use)));
      refuse("pool.refusal.fewDice", { name: who(me), item: detail(me, item.name), dice });
    }
    const stake = askUseStake(form, fight, me, item.use);
    return { ...askUseTargets(form, fight, me, item, movementLeft(fight, me)), stake, dice: stake?.dice };
  },
  odds(fight, me, { stake, ...plan }, visibility) {
    const odds = stake ? rolledOdds(fight, me, { ...plan, stake }, visibility) : useOdds(fight, plan, visibility);
    const cost = costOf(plan.item.use);
    const price = cost ? [say(stake ? "pool.note.extraCost" : "pool.note.cost", { dice: diceCount(cost) })] : [];
    return { ...odds, notes: [...(odds.notes ?? []), ...price] };
  },
  run(fight, me, { item, targets, path, stake }, context) {
    walkPath(fight, me, path, context);
    me.state.pool -= costOf(item.use);
    spendUse(fight, me, item, context);
    if (stake) rollUse(fight, me, { item, targets, stake }, context);
    else {
      markActed(fight, me);
      landOnAll(fight, me, item, targets, context);
    }
    if (!isHostile(item.use)) return;
    for (const { state } of [me, ...targets]) state.unaware = false;
    rememberFoe(me, targets);
  },
});
