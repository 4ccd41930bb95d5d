import type { Answers, Form } from "../../engine/form.ts";
import type { Offer } from "../../engine/move.ts";
import { answerPrompt, promptFor, requirePrompt } from "../../engine/prompts.ts";
import type { Visibility } from "../../engine/visibility.ts";
import { percent, say, who, type Phrase } from "../../text/phrase.ts";
import { ABILITIES_OF, abilityName } from "../abilities.ts";
import { askWords } from "../declaration.ts";
import { move, type Contest, type PinFight, type PinFighter } from "../game.ts";
import { responseChance, responseEffect, responseName, responseOdds } from "../odds.ts";
import {
  bestResponse,
  canPressOn,
  contestOf,
  counterHarm,
  counterWeapons,
  legalAbilities,
  mannerOf,
  responseAttempt,
  responsesOf,
  type Response,
} from "../responses.ts";
import { bestAbility, countedAs, diceSeen, rollAttempt } from "../rolls.ts";
import { bestAttackOf } from "../sheet.ts";

const STANCES = ["pressOn", "meet"] as const;
const ONLY_MEET = ["meet"] as const;

const stanceName = (stance: (typeof STANCES)[number]): Phrase => say(`pin.stance.${stance}`);
const defenceName = (): Phrase => say("pin.stance.defend");

function whyNotPrompted(fight: PinFight, me: PinFighter): Phrase | undefined {
  return promptFor(fight, me) ? undefined : say("pin.refusal.notPrompted", { name: who(me) });
}

const contestFor = (fight: PinFight, me: PinFighter): Contest => contestOf(fight, requirePrompt(fight, me), me);

export function answersFor({ ability, pressesOn }: Response): Answers {
  return { rating: ability, stance: pressesOn ? "pressOn" : "meet" };
}

/** The best of the responses that agree with a stance or a weapon that was given. */
function usualResponse(form: Form, fight: PinFight, contest: Contest): Response {
  const all = responsesOf(fight, contest);
  const { defender, action } = contest;
  const agreeing = form.has("weapon")
    ? all.filter(({ ability, pressesOn }) => !pressesOn && ability === bestAttackOf(defender.stats, action.type))
    : all.filter((response) => answersFor(response).stance === form.peek("stance"));
  return bestResponse(contest, agreeing.length ? agreeing : all);
}

function askResponse(form: Form, fight: PinFight, contest: Contest): Response {
  const { defender: me, action, pin } = contest;
  const usual = form.has("rating") && !form.drafting ? undefined : usualResponse(form, fight, contest);
  const ability = form.pick("rating", legalAbilities(me, action), abilityName, usual?.ability);
  const stances = canPressOn(contest, ability) && !form.has("weapon") ? STANCES : ONLY_MEET;
  const meets = !form.has("rating") && !usual?.pressesOn;

  const pressesOn =
    form.pick("stance", stances, pin ? stanceName : defenceName, meets ? "meet" : undefined) === "pressOn";
  const weapons = form.has("weapon") ? counterWeapons(fight, contest, action.type) : undefined;
  const weapon = weapons && form.pick("weapon", weapons, ({ name }) => name);
  const harm = pressesOn ? null : counterHarm(fight, contest, ability, weapon);
  return { ability, pressesOn, harm: harm !== null && form.flag("harms", true) ? harm : null };
}

function responseOffers(fight: PinFight, me: PinFighter, visibility: Visibility): Offer[] {
  const contest = contestFor(fight, me);
  const responses = responsesOf(fight, contest);
  const usual = bestResponse(contest, responses);
  const offers = responses.map((response): Offer => {
    const chance = responseChance(fight, contest, response, visibility);
    const effect = responseEffect(contest, response);
    return {
      label: responseName(contest, response),
      hint: chance === undefined ? effect : say("pin.effect.both", { first: percent(chance), second: effect }),
      input: answersFor(response),
      instant: true,
      primary: response === usual,
    };
  });
  return [...offers, { label: say("pin.offer.respond") }];
}

export const respond = move({
  icon: "shield-halved",
  fromSheet: ["rating", "weapon"],
  folded: ["modifier", "harms"],
  wordsField: "words",
  blocked: whyNotPrompted,
  offers: responseOffers,
  ask(form, fight, me) {
    const contest = contestFor(fight, me);
    const words = askWords(form);
    const response = askResponse(form, fight, contest);
    const modifier = form.modifier();
    const attempt = responseAttempt(fight, contest, response, modifier);
    return { contest, words, response, modifier, attempt, dice: diceSeen(me, attempt, form.visibility) };
  },
  odds: (fight, _, plan, visibility) => responseOdds(fight, plan, visibility),
  run(fight, me, { contest, words, response, attempt }, context) {
    const { ability, harm } = response;
    const roll = rollAttempt(fight, me, attempt, context);
    answerPrompt(requirePrompt(fight, me), me, { manner: mannerOf(contest, response), ability, roll, harm, words });
  },
});

/** Nothing is rolled, so nothing locks. */
export const waive = move({
  icon: "hand",
  gm: true,
  instant: true,
  blocked: whyNotPrompted,
  ask: (_, fight, me) => ({ prompt: requirePrompt(fight, me) }),
  run(_, me, { prompt }, context) {
    const ability = prompt.action.only ?? bestAbility(me, ABILITIES_OF[prompt.action.type]);
    const roll = context.roll(me, countedAs(1, me.stats.abilities[ability] + me.stats.bonuses.responses));
    answerPrompt(prompt, me, { manner: "waived", ability, roll, harm: null, words: "" });
  },
});
