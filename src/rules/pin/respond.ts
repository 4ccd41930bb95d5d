import type { Form, Input } from "../engine/form.ts";
import type { Offer } from "../engine/move.ts";
import type { Visibility } from "../engine/visibility.ts";
import { percent, say, who, type Phrase } from "../text/phrase.ts";
import { refuse } from "../text/refusal.ts";
import { ABILITIES_OF, abilityName } from "./abilities.ts";
import { conclude } from "./contest.ts";
import { askWords } from "./declaration.ts";
import { move, type Contest, type PinFight, type PinFighter } from "./game.ts";
import { responseChance, responseEffect, responseName, responseOdds } from "./odds.ts";
import { bestAbility, bestResponse, canHarm, canPressOn, legalAbilities, responsesOf } from "./responses.ts";
import type { Response } from "./responses.ts";
import { attemptOf, countedAs, diceSeen, rollAttempt } from "./rolls.ts";
import { seatOf } from "./seats.ts";

const STANCES = ["pressOn", "meet"] as const;

function unlessPrompted({ play }: PinFight, me: PinFighter): Phrase | undefined {
  return play.contest?.defender === me.id ? undefined : say("pin.refusal.notPrompted", { name: who(me) });
}

function contestOf({ play }: PinFight, me: PinFighter): Contest {
  return play.contest ?? refuse("pin.refusal.notPrompted", { name: who(me) });
}

export function inputOf({ ability, pressesOn }: Response): Input {
  return { rating: ability, stance: pressesOn ? "pressOn" : "meet" };
}

function askResponse(form: Form, fight: PinFight, me: PinFighter, contest: Contest): Response {
  const seat = seatOf(fight, me);
  const usual = bestResponse(me, seat, responsesOf(seat, contest));
  const ability = form.pick("rating", legalAbilities(seat, contest), abilityName, usual.ability);
  const stances = canPressOn(seat, contest, ability) ? STANCES : STANCES.slice(1);
  const label = (id: string): Phrase => say(`pin.stance.${contest.pin ? id : "defend"}`);
  const pressesOn = form.pick("stance", stances, label) === "pressOn";
  return { ability, pressesOn, harms: !pressesOn && canHarm(seat, contest, ability) && form.flag("harms", true) };
}

function responseOffers(fight: PinFight, me: PinFighter, visibility: Visibility): Offer[] {
  const contest = contestOf(fight, me);
  const seat = seatOf(fight, me);
  const responses = responsesOf(seat, contest);
  const usual = bestResponse(me, seat, responses);
  const offers = responses.map((response): Offer => {
    const chance = responseChance(fight, me, contest, response, visibility);
    const effect = responseEffect(fight, me, contest, response);
    return {
      label: responseName(contest, response),
      hint: chance === undefined ? effect : say("pin.effect.both", { first: percent(chance), second: effect }),
      input: inputOf(response),
      instant: true,
      primary: response === usual,
    };
  });
  return [...offers, { label: say("pin.offer.respond") }];
}

export const respond = move({
  icon: "shield-halved",
  fromSheet: ["rating"],
  blocked: unlessPrompted,
  offers: responseOffers,
  ask(form, fight, me) {
    const contest = contestOf(fight, me);
    const words = askWords(form);
    const response = askResponse(form, fight, me, contest);
    const modifier = form.modifier();
    const attempt = attemptOf(fight, me, [response.ability], modifier);
    return { contest, words, response, modifier, attempt, dice: diceSeen(fight, me, attempt, form.visibility) };
  },
  outlook: (fight, me, plan, visibility) => responseOdds(fight, me, plan.contest, plan, visibility),
  run(fight, me, { contest, words, response, attempt }, context) {
    conclude(fight, me, contest, { response, attempt, words, roll: rollAttempt(fight, me, attempt, context) }, context);
  },
});

/** Nothing is rolled, so nothing locks. */
export const waive = move({
  icon: "hand",
  gm: true,
  instant: true,
  blocked: unlessPrompted,
  ask: (_, fight, me) => ({ contest: contestOf(fight, me) }),
  run(fight, me, { contest }, context) {
    const ability = bestAbility(me, seatOf(fight, me), ABILITIES_OF[contest.type]);
    const attempt = { abilities: [ability], type: contest.type, dice: countedAs(1, me.stats.abilities[ability]) };
    conclude(
      fight,
      me,
      contest,
      { response: undefined, attempt, words: "", roll: context.roll(me, attempt.dice) },
      context,
    );
  },
});
