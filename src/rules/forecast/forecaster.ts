import type { NextFace } from "../dice/dice.ts";
import { advance } from "../engine/advance.ts";
import type { MoveContext } from "../engine/events.ts";
import type { Fight } from "../engine/fight.ts";
import { begin, playNextMove } from "../engine/flow-moves.ts";
import { CommandContext } from "../engine/perform.ts";
import { isDown } from "../engine/roster.ts";
import type { RuleSet } from "../engine/rule-set.ts";
import { outcomeOf } from "../engine/sides.ts";
import { copyFight } from "../engine/state.ts";
import { openScenario, type Scenario } from "./scenario.ts";
import { emptyTally, ROUND_LIMIT, type Tally } from "./tally.ts";

/** Plays a scenario again and again by the game's policy. It draws on one stream of dice, so batches change nothing. */
export class Forecaster {
  readonly tally: Tally;
  readonly #first: Fight;
  readonly #context: MoveContext;

  constructor(rules: RuleSet, scenario: Scenario, nextFace: NextFace) {
    this.#first = openScenario(rules, scenario);
    this.#context = new CommandContext(nextFace);
    this.tally = emptyTally(scenario.roster.length);
  }

  play(fights: number): Tally {
    for (let played = 0; played < fights; played++) this.#playOne();
    return this.tally;
  }

  #playOne(): void {
    const fight = copyFight(this.#first);
    const context = this.#context;
    if (fight.round) fight.rules.rerollSealed?.(fight, context);
    else begin(fight, context);
    advance(fight, context);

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
