import { knownFoes, trackOf, type Fighter, type Game } from "../../src/rules/engine/fight.ts";
import type { Command } from "../../src/rules/engine/move.ts";
import type { RuleSet } from "../../src/rules/engine/rule-set.ts";
import type { Keep } from "../../src/rules/keep/game.ts";
import { keep } from "../../src/rules/keep/index.ts";
import { memberOf } from "../../src/rules/keep/members.ts";
import { canDefend, pendingExchange } from "../../src/rules/keep/strike.ts";
import type { Pin } from "../../src/rules/pin/game.ts";
import { pin } from "../../src/rules/pin/index.ts";
import { inputOf } from "../../src/rules/pin/respond.ts";
import { responsesOf } from "../../src/rules/pin/responses.ts";
import { seatOf as pinSeat } from "../../src/rules/pin/seats.ts";
import { bestAttackOf } from "../../src/rules/pin/sheet.ts";
import { usualTarget } from "../../src/rules/pin/targets.ts";
import { ABILITIES_OF, TYPES } from "../../src/rules/pin/abilities.ts";
import type { PoolGame } from "../../src/rules/pool/game.ts";
import { pool } from "../../src/rules/pool/index.ts";
import { isLocked, seatOf as poolSeat } from "../../src/rules/pool/seats.ts";
import { mostRestored, nextSpoils } from "../../src/rules/pool/steps.ts";
import { withTactic, type Tactic } from "./measure.ts";

const answering = (usual: Command, input: Command["input"]): Command => ({
  ...usual,
  input: { ...usual.input, ...input },
});

const PIN: Record<string, Tactic<Pin>> = {
  "Gang up on one foe": (fight, me, usual) =>
    usual.move === "declare" ? answering(usual, { target: knownFoes(fight, me)[0]?.id }) : undefined,
  "Attack the foe's weaker Type"(fight, me, usual) {
    const foe = usual.move === "declare" && usualTarget(fight, me);
    if (!foe) return undefined;
    const [best] = TYPES.map((type) => {
      const rating = bestAttackOf(me.stats, type);
      const resistance = Math.max(...ABILITIES_OF[type].map((ability) => foe.stats.abilities[ability]));
      return { rating, lead: me.stats.abilities[rating] - resistance };
    }).sort((a, b) => b.lead - a.lead);
    return answering(usual, { rating: best?.rating });
  },
  "Press on whenever allowed"(fight, me, usual) {
    const { contest } = fight.play;
    const [first] = contest ? responsesOf(pinSeat(fight, me), contest) : [];
    return first?.pressesOn ? answering(usual, inputOf(first)) : undefined;
  },
  "Declare nothing and only respond": (_, __, usual) =>
    usual.move === "declare" ? answering(usual, { rating: "" }) : undefined,
};

const KEEP: Record<string, Tactic<Keep>> = {
  "Parry every turn"(fight, me) {
    const { points, parry } = memberOf(fight, me);
    return points === 1 && !parry && !fight.play.prompt ? { move: "parry", actor: me.id } : undefined;
  },
  "Never ready a defence": (fight, me, { move }) =>
    move === "parry" || move === "dodge"
      ? { move: "attack", actor: me.id, input: { target: knownFoes(fight, me).sort(byHealth)[0]?.id } }
      : undefined,
  "Always pay for an early defence"(fight, me) {
    const hit = pendingExchange(fight);
    return hit && canDefend(fight, me, hit.strike.weapon.metBy) ? { move: "defend", actor: me.id } : undefined;
  },
  "Manoeuvre first"(fight, me, usual) {
    const target = fight.byId.get(String(usual.input?.target));
    if (usual.move !== "attack" || !target || memberOf(fight, me).points < 3) return undefined;
    if (memberOf(fight, target).offBalance) return undefined;
    return { move: "manoeuvre", actor: me.id, input: { target: target.id } };
  },
  "Spread attacks": (fight, me, usual) =>
    usual.move === "attack" ? answering(usual, { target: knownFoes(fight, me).sort(byHealth).at(-1)?.id }) : undefined,
};

const POOL: Record<string, Tactic<PoolGame>> = {
  "Attack with one die": (_, __, usual) => (usual.move === "attack" ? answering(usual, { dice: 1 }) : undefined),
  "Never defend": (_, __, usual) => (usual.move === "defend" ? answering(usual, { dice: 0 }) : undefined),
  "Restore first"(fight, _, usual) {
    const spoils = usual.move === "spendSteps" && nextSpoils(fight);
    return spoils ? answering(usual, { restore: mostRestored(spoils) }) : undefined;
  },
  "Pass while the target has dice"(fight, me, usual) {
    const target = fight.byId.get(String(usual.input?.target));
    return target && poolSeat(fight, target).pool ? { move: "pass", actor: me.id } : undefined;
  },
  "Escape every lock": (fight, me, usual) =>
    usual.move === "attack" && isLocked(fight, me) ? { move: "escape", actor: me.id } : undefined,
};

function byHealth(a: Fighter, b: Fighter): number {
  return trackOf(a, "health").value - trackOf(b, "health").value;
}

function variantsOf<G extends Game>(rules: RuleSet<G>, tactics: Record<string, Tactic<G>>): [string, RuleSet<G>][] {
  const rivals = Object.entries(tactics).map(([name, tactic]): [string, RuleSet<G>] => [
    name,
    withTactic(rules, tactic),
  ]);
  return [["The policy", rules], ...rivals];
}

/** For each game, its rules with the party playing in each of several ways. */
export const TACTICS: Record<string, [name: string, rules: RuleSet][]> = {
  pin: variantsOf(pin, PIN),
  keep: variantsOf(keep, KEEP),
  pool: variantsOf(pool, POOL),
};
