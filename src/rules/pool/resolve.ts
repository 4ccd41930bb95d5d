import type { Rolled } from "../dice/dice.ts";
import type { Line, MoveContext } from "../engine/events.ts";
import { fighterAt } from "../engine/fight.ts";
import { isOpen } from "../engine/prompts.ts";
import { gainGround } from "../progress/progress.ts";
import { fromRoll, say, who, type Phrase } from "../text/phrase.ts";
import { usableAt } from "../uses/items.ts";
import { useLine } from "../uses/land.ts";
import { mayOnlyRestore, scoreOf } from "./exchange.ts";
import type { PoolFight, PoolFighter, PoolPrompt } from "./game.ts";
import { challengeOf, shownRoll, stepCount } from "./lines.ts";
import type { Commitment, Exchange } from "./state.ts";
import { award, spend, splitOf, spoilsOf, stepsWon, type Spoils } from "./steps.ts";
import { landHits, type Hit } from "./uses.ts";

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
  if (purpose === "use") {
    // The line is the target's own, since a burst may catch someone hidden.
    const rolls = defence.roll.faces.length ? [shownRoll(defence)] : [];
    return {
      by: defender.id,
      text: say(lead > 0 ? "use.works" : "pool.line.resists", { name: who(defender) }),
      why,
      rolls,
    };
  }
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
  const restoreOnly = held && mayOnlyRestore(fight, defender, actor, purpose);
  if (context.tell) {
    const why = explain(fight, roll, beaten, earns ? steps : undefined);
    const full = restoreOnly && steps ? say("pool.why.restoreOnly", { why }) : why;
    context.tell(resultLine(fight, exchange, defence, full));
  }
  return { winner: held ? defender : actor, loser: held ? actor : defender, steps, wound, restoreOnly };
}

/** One roll meets every target's defence. If its item has left the sheet meanwhile, nothing follows from it. */
function resolveUse(
  fight: PoolFight,
  actor: PoolFighter,
  exchange: Exchange,
  defences: Commitment[],
  context: MoveContext,
): void {
  const { commitment } = exchange;
  const item = usableAt(actor.character, commitment.item);
  if (!item) return context.tell?.({ by: actor.id, text: say("pool.line.fizzles", { name: who(actor) }) });
  context.tell?.({
    ...useLine(
      actor,
      item,
      defences.map(({ roll }) => fighterAt(fight, roll.by)),
    ),
    rolls: [shownRoll(commitment)],
  });
  const hits: Hit[] = [];
  for (const defence of defences) {
    const spoils = compare(fight, actor, exchange, defence, context);
    if (scoreOf(commitment.roll) > scoreOf(defence.roll)) hits.push({ target: spoils.loser, steps: spoils.steps });
    else award(fight, spoils, context);
  }
  landHits(fight, actor, item, hits, context);
}

export function resolve(fight: PoolFight, { by, action, reactions }: PoolPrompt, context: MoveContext): void {
  const actor = fighterAt(fight, by);
  if (action.kind === "award") {
    const spoils = spoilsOf(fight, actor, action);
    const answer = reactions[0]?.answer;
    return spend(fight, spoils, splitOf(spoils, answer && "restored" in answer ? answer.restored : 0), context);
  }
  const defences: Commitment[] = [];
  for (const { answer } of reactions) if (answer && "roll" in answer) defences.push(answer);
  if (action.purpose === "use") return resolveUse(fight, actor, action, defences, context);
  const { sport } = fight.play;
  for (const defence of defences) {
    const spoils = compare(fight, actor, action, defence, context);
    if (sport) gainGround(fight, sport, spoils.winner, spoils.steps, context);
    else award(fight, spoils, context);
  }
}

export function stillToAnswer(fight: PoolFight, { reactions }: PoolPrompt): PoolFighter[] {
  return reactions.filter(isOpen).map(({ on }) => fighterAt(fight, on));
}

/** An award needs no line, since the exchange's own has just told of the steps. */
export function announce(fight: PoolFight, prompt: PoolPrompt): Line[] {
  const { by, action } = prompt;
  if (action.kind === "award") return [];
  const actor = fighterAt(fight, by);
  const item = action.commitment.item ?? undefined;
  return stillToAnswer(fight, prompt).map((defender) => {
    const text = challengeOf(action, actor, [defender]);
    return action.use && defender.hidden ? { by: defender.id, text } : { by, on: defender.id, item, text };
  });
}

export function rerollSealed({ prompts }: PoolFight, context: MoveContext): void {
  for (const { action, reactions } of prompts) {
    if (action.kind === "award") continue;
    for (const sealed of [action.commitment, ...reactions.map(({ answer }) => answer)]) {
      if (sealed && "roll" in sealed) sealed.roll = context.roll({ id: sealed.roll.by }, sealed.roll.dice);
    }
  }
}
