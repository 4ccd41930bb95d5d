import { trackOf } from "../engine/fight.ts";
import { askNothing, movesFor, type Offer } from "../engine/move.ts";
import type { Visibility } from "../engine/visibility.ts";
import { percent, say, who, type Phrase } from "../text/phrase.ts";
import { refuse } from "../text/refusal.ts";
import { meleeWeapon, poolDice } from "./approach.ts";
import { usualDefence } from "./defence.ts";
import { commit, continueExchange, isCombat, mayOnlyRestore } from "./exchange.ts";
import type { Exchange, PoolFight, PoolGame } from "./game.ts";
import { stakeOdds, type Reckoning } from "./odds.ts";
import { challengeOf, diceCount, stepCount } from "./phrases.ts";
import { againstDice } from "./prospects.ts";
import { askApproach, askStake, askStyle, mostDice } from "./questions.ts";
import { promptedId } from "./rounds.ts";
import { effectsOf, mostRestored, nextSpoils, spend, spendObviousAwards, splitOf, type Spoils } from "./steps.ts";

const { move } = movesFor<PoolGame>();

const NO_DEFENCE_DUE = "pool.refusal.noDefenceDue";
const NO_STEPS = "pool.refusal.noSteps";

const exchangeOf = (fight: PoolFight): Exchange => fight.play.exchange ?? refuse(NO_DEFENCE_DUE);
const spoilsOf = (fight: PoolFight): Spoils => nextSpoils(fight) ?? refuse(NO_STEPS);

/** Goes by how many dice were committed, never by what they show. */
function defenceProspect(
  fight: PoolFight,
  { action: { roll } }: Exchange,
  visibility: Visibility,
): Reckoning["prospect"] {
  return visibility.seesRoll(roll) ? (dice) => againstDice(dice, roll.dice, fight.settings.poolMarginSteps) : undefined;
}

export const defend = move({
  icon: "shield-halved",
  fromSheet: ["skill", "rating"],
  blocked: (fight, me) => (fight.play.exchange?.waiting[0] === me.id ? undefined : say(NO_DEFENCE_DUE)),
  offers(fight, me, visibility) {
    const exchange = exchangeOf(fight);
    const most = mostDice(fight, me, usualDefence(fight, me, exchange.purpose, exchange.action));
    const prospect = defenceProspect(fight, exchange, visibility);
    const byCount = Array.from({ length: most + 1 }, (_, fewer): Offer => {
      const count = most - fewer;
      const chance = count ? prospect?.(poolDice(count)).chance : undefined;
      return {
        label: count ? diceCount(count) : say("pool.offer.noDefence"),
        hint: chance === undefined ? undefined : say("pool.offer.wins", { chance: percent(chance) }),
        input: { dice: count },
        instant: true,
        primary: count === most,
      };
    });
    return [...byCount, { label: say("pool.offer.otherDefence") }];
  },
  ask(form, fight, me) {
    const exchange = exchangeOf(fight);
    const stake = askStake(form, fight, me, 0, () =>
      isCombat(exchange.purpose)
        ? askStyle(form, me.stats, fight.settings, "defence")
        : askApproach(form, me.stats, usualDefence(fight, me, exchange.purpose, exchange.action)),
    );
    return { exchange, stake, dice: stake.count ? stake.dice : undefined };
  },
  outlook(fight, me, { exchange, stake }, visibility) {
    const { purpose, action } = exchange;
    const actor = fight.byId.get(action.roll.by);
    const notes = actor ? [challengeOf(exchange, actor, me)] : [];
    if (isCombat(purpose) && mayOnlyRestore(fight, purpose)) notes.push(say("pool.note.restoreOnly"));
    const prospect = defenceProspect(fight, exchange, visibility);
    return stakeOdds(fight, me, stake, { prospect, earnsSteps: purpose !== "opposed", notes, least: 0 });
  },
  run(fight, me, { exchange, stake }, context) {
    exchange.waiting.shift();
    exchange.defences.push(commit(fight, me, stake, context, meleeWeapon(me.stats)));
    continueExchange(fight, exchange, context);
  },
});

export const reveal = move({
  icon: "eye",
  instant: true,
  blocked: (fight, me) =>
    fight.play.exchange?.waiting.length === 0 && promptedId(fight) === me.id
      ? undefined
      : say("pool.refusal.nothingToReveal"),
  ask: askNothing,
  run: (fight, _, __, context) => continueExchange(fight, exchangeOf(fight), context),
});

/** What a split will do. The loser's Dodge Points and Health are not everyone's to know. */
function forecastOf(spoils: Spoils, restored: number, visibility: Visibility): Phrase {
  const { loser, steps, wound, restoreOnly } = spoils;
  const split = splitOf(spoils, restored);
  const known = visibility.seesStats(loser.id);
  const effects = effectsOf(spoils, known ? split : { restored, removed: 0, wounds: 0, downs: false });
  if (!known && !restoreOnly && steps > restored) {
    effects.push(say("pool.effect.unknown", { steps: stepCount(steps - restored), wound }));
  }
  if (known && split.downs) effects.push(say("pool.effect.downs", { target: who(loser) }));
  return effects.length ? say("pool.effect.list", { effects }) : say("pool.effect.none");
}

const leastRestored = (spoils: Spoils): number => (spoils.restoreOnly ? mostRestored(spoils) : 0);

export const spendSteps = move({
  icon: "shoe-prints",
  blocked: (fight, me) => (fight.play.awards[0]?.winner === me.id ? undefined : say(NO_STEPS)),
  offers(fight, _, visibility) {
    const spoils = spoilsOf(fight);
    const restore = leastRestored(spoils);
    const label = say("pool.offer.spend", { steps: stepCount(spoils.steps) });
    return [
      { label, hint: forecastOf(spoils, restore, visibility), input: { restore }, instant: true, primary: true },
      { label: say("pool.offer.otherSplit") },
    ];
  },
  ask(form, fight) {
    const spoils = spoilsOf(fight);
    const least = leastRestored(spoils);
    return { spoils, restored: form.count("restore", least, mostRestored(spoils), least) };
  },
  outlook(_, me, { spoils, restored }, visibility) {
    const rows = Array.from({ length: mostRestored(spoils) + 1 }, (_, count) => ({
      cells: [count, forecastOf(spoils, count, visibility)],
      chosen: count === restored,
    }));
    const { value, max } = trackOf(me, "dodge");
    return {
      notes: [say("pool.note.split", { steps: stepCount(spoils.steps), target: who(spoils.loser), value, max })],
      grid: { head: [say("pool.column.restore"), say("pool.column.effect")], rows },
    };
  },
  run(fight, _, { spoils, restored }, context) {
    spend(fight, spoils, splitOf(spoils, restored), context);
    spendObviousAwards(fight, context);
  },
});
