import { oddsOf, opposedOdds } from "../dice/odds.ts";
import { standing } from "../engine/fight.ts";
import type { Line } from "../engine/events.ts";
import type { Rolled } from "../dice/dice.ts";
import { movesFor } from "../engine/move.ts";
import { answersInPerson, oddsToBeat } from "../engine/prompts.ts";
import { detail, fromRoll, say, who, type Phrase } from "../text/phrase.ts";
import { refuse } from "../text/refusal.ts";
import { oddsHint } from "./defence.ts";
import type { Approach, Keep, KeepFight, KeepFighter, Manoeuvre } from "./game.ts";
import { askTarget, cannotAct, loseReadied, memberOf, spendPoint } from "./members.ts";
import { approachName, approachNote, approachWith, askKeepRoll, bestApproach, keepDice } from "./rolls.ts";

const { move } = movesFor<Keep>();

/** A rolled manoeuvre, and who made it. */
type Attempt = { manoeuvre: Manoeuvre; challenger: KeepFighter };

function attemptOf(fight: KeepFight): Attempt {
  const { prompt } = fight.play;
  const challenger = standing(fight, prompt?.by);
  return challenger && prompt?.kind === "manoeuvre"
    ? { manoeuvre: prompt, challenger }
    : refuse("keep.refusal.noPrompt");
}

function rollLabel(roller: KeepFighter, approach: Approach): Phrase {
  return say("keep.roll.by", { approach: detail(roller, approachName(approach)) });
}

export const manoeuvre = move({
  icon: "arrows-spin",
  blocked: cannotAct,
  ask: (form, fight, me) => ({
    target: askTarget(form, fight, me),
    ...askKeepRoll(form, me.stats, bestApproach(me.stats)),
  }),
  outlook(_, me, { target, approach, dice }, visibility) {
    const notes = [approachNote(me.stats, approach), say("keep.note.manoeuvre")];
    if (!visibility.seesStats(target.id)) return { notes };
    const answer = approachWith(target.stats, approach.trait);
    const { lose } = opposedOdds(oddsOf(dice), oddsOf(keepDice(target.stats, answer, 0)));
    notes.push(say("keep.note.resistedWith", { name: who(target), approach: approachName(answer) }));
    return { chance: 1 - lose, notes };
  },
  run(fight, me, { target, approach, dice }, context) {
    fight.play.prompt = { kind: "manoeuvre", by: me.id, on: target.id, roll: context.roll(me, dice), approach };
    spendPoint(fight, me);
    memberOf(fight, me).lastTarget = target.id;
    if (!answersInPerson(fight, target)) return;
    context.tell?.({
      by: me.id,
      on: target.id,
      text: say("keep.line.manoeuvres", {
        name: who(me),
        target: who(target),
        approach: detail(me, approachName(approach)),
      }),
    });
  },
});

function lineOf(attempt: Attempt, target: KeepFighter, approach: Approach, answer: Rolled, won: boolean): Line {
  const { challenger } = attempt;
  const { roll } = attempt.manoeuvre;
  const result = won ? "outmanoeuvres" : "resisted";
  return {
    by: challenger.id,
    on: target.id,
    text: say(`keep.line.${result}`, { name: who(challenger), target: who(target) }),
    why: say(`keep.why.${result}`, { total: fromRoll(roll, roll.total), answer: fromRoll(answer, answer.total) }),
    rolls: [
      { label: rollLabel(challenger, attempt.manoeuvre.approach), roll },
      { label: rollLabel(target, approach), roll: answer },
    ],
    tone: won ? "success" : "failure",
  };
}

export const resist = move({
  icon: "hand",
  fromSheet: ["rating", "skill"],
  blocked: ({ play: { prompt } }, me) =>
    prompt?.kind === "manoeuvre" && prompt.on === me.id
      ? undefined
      : say("keep.refusal.notManoeuvred", { name: who(me) }),
  offers(fight, me, visibility) {
    const { roll, approach } = attemptOf(fight).manoeuvre;
    const answer = approachWith(me.stats, approach.trait);
    const hint = oddsHint(oddsToBeat(roll, keepDice(me.stats, answer, 0), visibility));
    return [
      { label: say("keep.move.resist"), hint, tooltip: approachNote(me.stats, answer), instant: true, primary: true },
      { label: say("keep.offer.otherRoll") },
    ];
  },
  ask(form, fight, me) {
    const attempt = attemptOf(fight);
    return { attempt, ...askKeepRoll(form, me.stats, approachWith(me.stats, attempt.manoeuvre.approach.trait)) };
  },
  outlook: (_, me, { attempt, approach, dice }, visibility) => ({
    ...oddsToBeat(attempt.manoeuvre.roll, dice, visibility),
    notes: [approachNote(me.stats, approach)],
  }),
  run(fight, me, { attempt, approach, dice }, context) {
    const answer = context.roll(me, dice);
    const won = attempt.manoeuvre.roll.total >= answer.total;
    fight.play.prompt = null;
    if (won) {
      const member = memberOf(fight, me);
      loseReadied(member);
      member.offBalance = true;
    }
    context.tell?.(lineOf(attempt, me, approach, answer, won));
  },
});
