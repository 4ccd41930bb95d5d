import type { NextFace } from "../dice/dice.ts";
import { findMove } from "../engine/apply.ts";
import { isDown } from "../engine/state.ts";
import type { Fight, MoveContext } from "../engine/fight.ts";
import { playNextMove } from "../engine/flow-moves.ts";
import { CommandContext, perform, type NamedMove } from "../engine/perform.ts";
import type { RuleSet } from "../engine/rule-set.ts";
import { outcomeOf } from "../engine/sides.ts";
import { ALL_SEEING } from "../engine/visibility.ts";
import { fightsFrom, type Scenario } from "./scenario.ts";
import { emptyTally, ROUND_LIMIT, type Tally } from "./tally.ts";

const START = { move: "start" };

/** Plays a scenario again and again by the game's policy. It draws on one stream of dice, so batches change nothing. */
export class Forecaster {
  readonly tally: Tally;
  readonly #openFight: () => Fight;
  readonly #context: MoveContext;
  readonly #start: NamedMove;

  constructor(rules: RuleSet, scenario: Scenario, nextFace: NextFace) {
    this.#openFight = fightsFrom(rules, scenario);
    this.#context = new CommandContext(nextFace);
    this.#start = findMove(rules, START);
    this.tally = emptyTally(scenario.roster.length);
  }

  play(fights: number): Tally {
    for (let played = 0; played < fights; played++) this.#playOne();
    return this.tally;
  }

  #playOne(): void {
    const fight = this.#openFight();
    const context = this.#context;
    if (fight.round) fight.rules.rerollSealed?.(fight, context);
    else perform(fight, this.#start, START, context, ALL_SEEING);

    const firstRound = fight.round;
    // The deciding move may also turn the round, so a fight ends in the round in which that move began.
    let roundsAhead = 0;
    let outcome = outcomeOf(fight);
    while (!outcome && fight.round - firstRound < ROUND_LIMIT) {
      roundsAhead = fight.round - firstRound;
      playNextMove(fight, context);
      outcome = outcomeOf(fight);
    }

    const { tally } = this;
    tally.fights++;
    if (!outcome) tally.unfinished++;
    else {
      tally.lengths[roundsAhead] = (tally.lengths[roundsAhead] ?? 0) + 1;
      if (outcome.side === undefined) tally.draws++;
      else tally.wins[outcome.side] = (tally.wins[outcome.side] ?? 0) + 1;
    }
    fight.fighters.forEach((fighter, place) => {
      if (isDown(fight.rules, fighter)) tally.downs[place] = (tally.downs[place] ?? 0) + 1;
    });
  }
}
