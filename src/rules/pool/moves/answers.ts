import { fighterAt, trackOf } from "../../engine/fight.ts";
import type { Form } from "../../engine/form.ts";
import { movesFor, type Offer } from "../../engine/move.ts";
import { answerPrompt, promptFor } from "../../engine/prompts.ts";
import type { Visibility } from "../../engine/visibility.ts";
import { percent, say, who, type Phrase } from "../../text/phrase.ts";
import { refuse } from "../../text/refusal.ts";
import { bonusTo, poolDice } from "../approach.ts";
import { commit, defenceKind, isCombat, mayOnlyRestore, usualDefence } from "../exchange.ts";
import type { Approach, PoolFight, PoolFighter, Pool, PoolPrompt } from "../game.ts";
import { challengeOf, diceCount, stepCount } from "../lines.ts";
import { countsBetween, stakeOdds, type Reckoning } from "../odds.ts";
import { againstDice } from "../prospects.ts";
import { askApproach, askGmApproach, askNamed, askStake, askStyle, mostDice } from "../questions.ts";
import type { Exchange } from "../state.ts";
import { splitPhrases, mostRestored, splitOf, spoilsOf, type Spoils } from "../steps.ts";

const { move } = movesFor<Pool>();

const NO_DEFENCE_DUE = "pool.refusal.noDefenceDue";
const NO_STEPS = "pool.refusal.noSteps";

function defenceDue(fight: PoolFight, me: PoolFighter): { prompt: PoolPrompt; exchange: Exchange } {
  const prompt = promptFor(fight, me);
  return prompt?.action.kind === "exchange" ? { prompt, exchange: prompt.action } : refuse(NO_DEFENCE_DUE);
}

/** Goes by how many dice were committed, never by what they show. */
function defenceProspect(fight: PoolFight, { commitment }: Exchange, visibility: Visibility): Reckoning["prospect"] {
  const { roll } = commitment;
  return visibility.seesRoll(roll) ? (dice) => againstDice(dice, roll.dice, fight.settings.poolMarginSteps) : undefined;
}

function askDefence(form: Form, fight: PoolFight, me: PoolFighter, exchange: Exchange): Approach {
  if (isCombat(exchange.purpose) && !exchange.use) return askStyle(form, fight, me, "defence");
  const usual = usualDefence(fight, me, exchange);
  return exchange.use ? (askGmApproach(form, me.stats, usual) ?? usual) : askApproach(form, me.stats, usual);
}

export const defend = move({
  icon: "shield-halved",
  fromSheet: ["skill", "rating"],
  folded: ["skill", "rating", "anyTalent", "modifier"],
  blocked: (fight, me) => (promptFor(fight, me)?.action.kind === "exchange" ? undefined : say(NO_DEFENCE_DUE)),
  offers(fight, me, visibility) {
    const { exchange } = defenceDue(fight, me);
    const most = mostDice(fight, me, usualDefence(fight, me, exchange));
    const bonus = bonusTo(me.stats, defenceKind(exchange.purpose));
    const prospect = defenceProspect(fight, exchange, visibility);
    const byCount = countsBetween(0, most).map((count): Offer => {
      const chance = count ? prospect?.(poolDice(count, bonus)).chance : undefined;
      return {
        label: count ? diceCount(count) : say("pool.offer.noDefence"),
        hint: chance === undefined ? undefined : say("pool.offer.wins", { chance: percent(chance) }),
        input: { dice: count },
        instant: true,
        primary: count === most,
      };
    });
    return [...byCount.reverse(), { label: say("pool.offer.otherDefence") }];
  },
  ask(form, fight, me) {
    const { prompt, exchange } = defenceDue(fight, me);
    const approach = askNamed(form, me) ?? askDefence(form, fight, me, exchange);
    const stake = askStake(form, fight, me, approach, defenceKind(exchange.purpose), 0);
    return { prompt, exchange, stake, dice: stake.count ? stake.dice : undefined };
  },
  odds(fight, me, { prompt, exchange, stake }, visibility) {
    const actor = fighterAt(fight, prompt.by);
    const notes = [challengeOf(exchange, actor, [me])];
    if (mayOnlyRestore(fight, me, actor, exchange.purpose)) notes.push(say("pool.note.restoreOnly"));
    const prospect = defenceProspect(fight, exchange, visibility);
    return stakeOdds(fight, me, stake, { prospect, earnsSteps: exchange.purpose !== "opposed", notes });
  },
  run: (_, me, { prompt, stake }, context) =>
    answerPrompt(prompt, me, commit(me, stake, context, me.stats.wieldedClose[0])),
});

function stepsDue(fight: PoolFight, me: PoolFighter): { prompt: PoolPrompt; spoils: Spoils } {
  const prompt = promptFor(fight, me);
  return prompt?.action.kind === "award" ? { prompt, spoils: spoilsOf(fight, me, prompt.action) } : refuse(NO_STEPS);
}

/** What a split will do. The loser's Dodge Points and Health are not everyone's to know. */
function describeSplit(spoils: Spoils, restored: number, visibility: Visibility): Phrase {
  const { loser, steps, wound, restoreOnly } = spoils;
  const split = splitOf(spoils, restored);
  const known = visibility.seesStats(loser.id);
  const effects = splitPhrases(spoils, known ? split : { restored, removed: 0, wounds: 0, downs: false });
  if (!known && !restoreOnly && steps > restored) {
    effects.push(say("pool.effect.unknown", { steps: stepCount(steps - restored), wound }));
  }
  if (known && split.downs) effects.push(say("pool.effect.downs", { target: who(loser) }));
  return effects.length ? say("pool.effect.list", { effects }) : say("pool.effect.none");
}

const leastRestored = (spoils: Spoils): number => (spoils.restoreOnly ? mostRestored(spoils) : 0);

export const spendSteps = move({
  icon: "shoe-prints",
  blocked: (fight, me) => (promptFor(fight, me)?.action.kind === "award" ? undefined : say(NO_STEPS)),
  offers(fight, me, visibility) {
    const { spoils } = stepsDue(fight, me);
    const [least, most] = [leastRestored(spoils), mostRestored(spoils)];
    const offer = (label: Phrase, restore: number): Offer => {
      const hint = describeSplit(spoils, restore, visibility);
      return { label, hint, input: { restore }, instant: true, primary: restore === least };
    };
    const offers = [offer(say("pool.offer.spend", { steps: stepCount(spoils.steps) }), least)];
    if (most > least) offers.push(offer(say("pool.offer.restore", { count: most }), most));
    if (most > least + 1) offers.push({ label: say("pool.offer.otherSplit") });
    return offers;
  },
  ask(form, fight, me) {
    const { prompt, spoils } = stepsDue(fight, me);
    const least = leastRestored(spoils);
    return { prompt, spoils, restored: form.count("restore", least, mostRestored(spoils), least) };
  },
  odds(_, me, { spoils, restored }, visibility) {
    const rows = Array.from({ length: mostRestored(spoils) + 1 }, (_, count) => ({
      cells: [count, describeSplit(spoils, count, visibility)],
      chosen: count === restored,
    }));
    const { value, max } = trackOf(me, "dodge");
    return {
      notes: [say("pool.note.split", { steps: stepCount(spoils.steps), target: who(spoils.loser), value, max })],
      grid: { head: [say("pool.column.restore"), say("pool.column.effect")], rows },
    };
  },
  run: (_, me, { prompt, restored }) => answerPrompt(prompt, me, { restored }),
});
