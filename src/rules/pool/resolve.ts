import type { Rolled } from "../dice/dice.ts";
import type { Line, MoveContext } from "../engine/events.ts";
import { fighterAt } from "../engine/fight.ts";
import { isOpen } from "../engine/prompts.ts";
import { gainGround } from "../progress/progress.ts";
import { fromRoll, say, who, type Phrase } from "../text/phrase.ts";
import { mayOnlyRestore, scoreOf } from "./exchange.ts";
import type { PoolFight, PoolFighter, PoolPrompt } from "./game.ts";
import { challengeOf, shownRoll, stepCount } from "./lines.ts";
import type { Commitment, Exchange } from "./state.ts";
import { award, spend, splitOf, spoilsOf, stepsWon, type Spoils } from "./steps.ts";

function explain(fight: PoolFight, won: Rolled, lost: Rolled, steps: number | undefined): Phrase {
  const scores = { high: fromRoll(won, scoreOf(won)), low: fromRoll(lost, scoreOf(lost)) };
  if (scoreOf(won) === scoreOf(lost)) return say("pool.why.tie", scores);
  const beats = say(lost.faces.length ? "pool.why.beats" : "pool.why.beatsNothing", scores);
  if (!steps) return say(steps === 0 ? "pool.why.noSteps" : "pool.why.plain", { beats });
  const onMargin = fight.settings.poolMarginSteps && lost.faces.length > 0;
  const count = fromRoll(won, onMargin ? fromRoll(lost, steps) : steps);
  return say(onMargin ? "pool.why.margin" : "pool.why.score", { beats, steps: stepCount(count) });
}

function resultLine(fight: PoolFight, { purpose, commitment }: Exchange, defence: Commitment, why: Phrase): Line {
  const [actor, defender] = [fighterAt(fight, commitment.roll.by), fighterAt(fight, defence.roll.by)];
  const lead = scoreOf(commitment.roll) - scoreOf(defence.roll);
  const result = lead > 0 ? "won" : lead < 0 ? "lost" : "tied";
  const kind = purpose === "advance" ? "opposed" : purpose;
  return {
    by: actor.id,
    on: defender.id,
    item: commitment.item ?? undefined,
    text: say(`pool.result.${kind}.${result}`, { name: who(actor), target: who(defender) }),
    why,
    rolls: [commitment, defence].filter(({ roll }) => roll.faces.length).map(shownRoll),
    tone: lead ? (lead > 0 ? "success" : "failure") : undefined,
  };
}

/** Sets one defence against the action, and says who won how many steps. */
function compare(
  fight: PoolFight,
  actor: PoolFighter,
  exchange: Exchange,
  defence: Commitment,
  context: MoveContext,
): Spoils {
  const { purpose, commitment } = exchange;
  const defender = fighterAt(fight, defence.roll.by);
  const held = scoreOf(defence.roll) > scoreOf(commitment.roll);
  const { roll, wound } = held ? defence : commitment;
  const beaten = held ? commitment.roll : defence.roll;
  const earns = purpose === "escape" ? held : purpose !== "opposed";
  const steps = earns ? stepsWon(scoreOf(roll), scoreOf(beaten), fight.settings.poolMarginSteps) : 0;
  const restoreOnly = held && mayOnlyRestore(fight, purpose);
  if (context.tell) {
    const why = explain(fight, roll, beaten, earns ? steps : undefined);
    const full = restoreOnly && steps ? say("pool.why.restoreOnly", { why }) : why;
    context.tell(resultLine(fight, exchange, defence, full));
  }
  return { winner: held ? defender : actor, loser: held ? actor : defender, steps, wound, restoreOnly };
}

export function resolve(fight: PoolFight, { by, action, reactions }: PoolPrompt, context: MoveContext): void {
  const actor = fighterAt(fight, by);
  const { sport } = fight.play;
  for (const { answer } of reactions) {
    if (action.kind === "award" && answer && "restored" in answer) {
      const spoils = spoilsOf(fight, actor, action);
      spend(fight, spoils, splitOf(spoils, answer.restored), context);
    } else if (action.kind === "exchange" && answer && "roll" in answer) {
      const spoils = compare(fight, actor, action, answer, context);
      if (sport) gainGround(fight, sport, spoils.winner, spoils.steps, context);
      else if (spoils.steps) award(fight, spoils, context);
    }
  }
}

export function stillToAnswer(fight: PoolFight, { reactions }: PoolPrompt): PoolFighter[] {
  return reactions.filter(isOpen).map(({ on }) => fighterAt(fight, on));
}

/** An award needs no line, since the exchange's own has just told of the steps. */
export function announce(fight: PoolFight, prompt: PoolPrompt): Line[] {
  const { by, action } = prompt;
  if (action.kind === "award") return [];
  return stillToAnswer(fight, prompt).map((defender) => ({
    by,
    on: defender.id,
    item: action.commitment.item ?? undefined,
    text: challengeOf(action, fighterAt(fight, by), [defender]),
  }));
}

export function rerollSealed({ prompts }: PoolFight, context: MoveContext): void {
  for (const { action, reactions } of prompts) {
    if (action.kind === "award") continue;
    for (const sealed of [action.commitment, ...reactions.map(({ answer }) => answer)]) {
      if (sealed && "roll" in sealed) sealed.roll = context.roll({ id: sealed.roll.by }, sealed.roll.dice);
    }
  }
}
