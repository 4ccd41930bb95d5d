import { movesFor } from "../../engine/move.ts";
import { answerPrompt, oddsToBeat, promptFor, requirePrompt } from "../../engine/prompts.ts";
import { detail, say, who, type Phrase } from "../../text/phrase.ts";
import { refuse } from "../../text/refusal.ts";
import type { Defence, Trait } from "../constants.ts";
import { canDefend, defenceAgainst, defenceDice, marginDamage, traitAgainst } from "../defence.ts";
import type { Keep, KeepFight, KeepFighter } from "../game.ts";
import { oddsHint, resistanceDice } from "../odds.ts";
import { approachNote, approachWith, askKeepRoll } from "../rolls.ts";
import { NO_ROLL, type Action, type Contest } from "../state.ts";
import { readyDefence } from "./actions.ts";

const { move } = movesFor<Keep>();

/** The roll that waits for `me`, and what it is answered with. */
function awaiting<T>(fight: KeepFight, me: KeepFighter, answerOf: (action: Action) => T | undefined): [Contest, T] {
  const { action } = requirePrompt(fight, me);
  const answer = answerOf(action);
  return answer && action.kind !== "opening" ? [action, answer] : refuse("keep.refusal.noPrompt");
}

const attackOn = (fight: KeepFight, me: KeepFighter): [Contest, Defence] => awaiting(fight, me, defenceAgainst);
const opposedRollOn = (fight: KeepFight, me: KeepFighter): [Contest, Trait] => awaiting(fight, me, traitAgainst);

function whyNotStruck(fight: KeepFight, me: KeepFighter): Phrase | undefined {
  const prompt = promptFor(fight, me);
  return prompt && defenceAgainst(prompt.action) ? undefined : say("keep.refusal.notStruck", { name: who(me) });
}

export const defend = move({
  icon: "shield-halved",
  blocked: (fight, me) =>
    whyNotStruck(fight, me) ??
    (canDefend(fight, me, attackOn(fight, me)[1]) ? undefined : say("keep.refusal.noDefence", { name: who(me) })),
  offers(fight, me, visibility) {
    const [{ roll }, defence] = attackOn(fight, me);
    const odds = oddsHint(oddsToBeat(roll, defenceDice(fight, me, defence), visibility));
    const paid = odds ? say("keep.offer.oddsAndCost", { odds }) : say("keep.offer.cost");
    const readied = me.state[defence];
    return [
      {
        label: say(`keep.move.${defence}`),
        hint: readied ? odds : paid,
        tooltip: readied ? undefined : say("keep.note.early"),
        instant: true,
        primary: readied,
      },
      { label: say("keep.offer.modified") },
    ];
  },
  ask(form, fight, me) {
    const [contest, defence] = attackOn(fight, me);
    return { contest, defence, dice: defenceDice(fight, me, defence, form.modifier()) };
  },
  odds: (_, me, { contest, defence, dice }, visibility) => ({
    ...oddsToBeat(contest.roll, dice, visibility),
    notes: me.state[defence] ? [] : [say("keep.note.early")],
  }),
  run(fight, me, { defence, dice }, context) {
    answerPrompt(requirePrompt(fight, me), me, { roll: context.roll(me, dice), approach: null });
    if (!me.state[defence]) readyDefence(me, defence);
  },
});

export const takeHit = move({
  icon: "heart-crack",
  blocked: whyNotStruck,
  offers(fight, me, visibility) {
    const [contest, defence] = attackOn(fight, me);
    // The damage would give away a roll that the viewer may not see.
    const known = contest.kind === "attack" && visibility.seesRoll(contest.roll);
    const damage = known && detail(me, contest.damage + marginDamage(contest, me, NO_ROLL));
    const hint = damage ? say("keep.offer.damage", { damage }) : undefined;
    return [{ label: say("keep.move.takeHit"), hint, instant: true, primary: !me.state[defence] }];
  },
  ask: (_, fight, me) => ({ prompt: requirePrompt(fight, me) }),
  run: (_, me, { prompt }) => answerPrompt(prompt, me, NO_ROLL),
});

export const resist = move({
  icon: "hand",
  fromSheet: ["rating", "skill"],
  blocked(fight, me) {
    const prompt = promptFor(fight, me);
    return prompt && traitAgainst(prompt.action) ? undefined : say("keep.refusal.notManoeuvred", { name: who(me) });
  },
  offers(fight, me, visibility) {
    const [contest, trait] = opposedRollOn(fight, me);
    const hint = oddsHint(oddsToBeat(contest.roll, resistanceDice(me, trait), visibility));
    const tooltip = approachNote(me.stats, approachWith(me.stats, trait));
    return [
      { label: say("keep.move.resist"), hint, tooltip, instant: true, primary: true },
      { label: say(contest.kind === "use" ? "keep.offer.modified" : "keep.offer.otherRoll") },
    ];
  },
  ask(form, fight, me) {
    const [contest, trait] = opposedRollOn(fight, me);
    const roll = askKeepRoll(form, me.stats, approachWith(me.stats, trait));
    // Any trait that fits the story resists a manoeuvre, but a use names its own.
    if (contest.kind === "use" && roll.approach.trait !== trait) {
      refuse("keep.refusal.wrongTrait", { trait: say(`keep.rating.${trait}`) });
    }
    return { contest, ...roll };
  },
  odds: (_, me, { contest, approach, dice }, visibility) => ({
    ...oddsToBeat(contest.roll, dice, visibility),
    notes: [approachNote(me.stats, approach)],
  }),
  run(fight, me, { approach, dice }, context) {
    answerPrompt(requirePrompt(fight, me), me, { roll: context.roll(me, dice), approach });
  },
});
