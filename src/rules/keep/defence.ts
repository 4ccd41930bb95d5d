import type { Dice } from "../dice/dice.ts";
import { movesFor, type OddsPreview } from "../engine/move.ts";
import { oddsToBeat } from "../engine/prompts.ts";
import { detail, percent, say, who, type Phrase } from "../text/phrase.ts";
import { refuse } from "../text/refusal.ts";
import type { Keep, KeepFight, KeepFighter } from "./game.ts";
import { memberOf } from "./members.ts";
import { d6 } from "./rolls.ts";
import { canDefend, defenceScore, pendingExchange, resolveHit, type Exchange } from "./strike.ts";

const { move } = movesFor<Keep>();

export function oddsHint({ need, chance }: OddsPreview): Phrase | undefined {
  if (need === undefined || chance === undefined) return undefined;
  return say("keep.offer.odds", { need, chance: percent(chance) });
}

export const isReadied = (fight: KeepFight, { strike, target }: Exchange): boolean =>
  memberOf(fight, target)[strike.weapon.metBy];

const exchangeOf = (fight: KeepFight): Exchange => pendingExchange(fight) ?? refuse("keep.refusal.noPrompt");

function notStruck({ play: { prompt } }: KeepFight, me: KeepFighter): Phrase | undefined {
  return prompt?.kind === "attack" && prompt.on === me.id
    ? undefined
    : say("keep.refusal.notStruck", { name: who(me) });
}

function defenceDice(fight: KeepFight, { strike, target }: Exchange, modifier: number): Dice {
  return d6(fight.settings, defenceScore(target, strike.weapon.metBy) + modifier);
}

export const defend = move({
  icon: "shield-halved",
  blocked: (fight, me) =>
    notStruck(fight, me) ??
    (canDefend(fight, me, exchangeOf(fight).strike.weapon.metBy)
      ? undefined
      : say("keep.refusal.noDefence", { name: who(me) })),
  offers(fight, _, visibility) {
    const exchange = exchangeOf(fight);
    const { roll, weapon } = exchange.strike;
    const label = say(`keep.move.${weapon.metBy}`);
    const odds = oddsHint(oddsToBeat(roll, defenceDice(fight, exchange, 0), visibility));
    const paid = odds ? say("keep.offer.oddsAndCost", { odds }) : say("keep.offer.cost");
    const free = isReadied(fight, exchange);
    return [
      {
        label,
        hint: free ? odds : paid,
        tooltip: free ? undefined : say("keep.note.early"),
        instant: true,
        primary: free,
      },
      { label: say("keep.offer.modified") },
    ];
  },
  ask(form, fight) {
    const exchange = exchangeOf(fight);
    return { exchange, dice: defenceDice(fight, exchange, form.modifier()) };
  },
  outlook: (fight, _, { exchange, dice }, visibility) => ({
    ...oddsToBeat(exchange.strike.roll, dice, visibility),
    notes: isReadied(fight, exchange) ? [] : [say("keep.note.early")],
  }),
  run(fight, me, { exchange, dice }, context) {
    const answer = context.roll(me, dice);
    const member = memberOf(fight, me);
    if (!isReadied(fight, exchange)) member.nextPoints--;
    member[exchange.strike.weapon.metBy] = true;
    resolveHit(fight, exchange, context, answer);
  },
});

export const takeHit = move({
  icon: "heart-crack",
  blocked: notStruck,
  offers(fight) {
    const exchange = exchangeOf(fight);
    const hint = say("keep.offer.damage", { damage: detail(exchange.attacker, exchange.strike.weapon.damage) });
    return [{ label: say("keep.move.takeHit"), hint, instant: true, primary: !isReadied(fight, exchange) }];
  },
  ask: (_, fight) => ({ exchange: exchangeOf(fight) }),
  run: (fight, _, { exchange }, context) => resolveHit(fight, exchange, context),
});
