import { fighterAt } from "../engine/fight.ts";
import type { Command } from "../engine/move.ts";
import { prompted, promptFor } from "../engine/prompts.ts";
import { knownFoes, lastFoe, standingOn } from "../engine/roster.ts";
import { pathToReach } from "../movement/reach.ts";
import { closeIn, keepAway, reachableFoe, walkCommand } from "../movement/tactics.ts";
import { bestUse, useAnswers } from "../uses/policy.ts";
import type { Use } from "../uses/use.ts";
import { OFF_BALANCE } from "./constants.ts";
import { canDefend, defenceAgainst, totalToHit } from "./defence.ts";
import type { KeepFight, KeepFighter, KeepPrompt, Weapon } from "./game.ts";
import { reachOf } from "./movement.ts";
import { canFireAt, dueIndex, mustStopBefore } from "./moves/ready.ts";
import { weaponsFor } from "./openings.ts";
import { movementBefore, pointsOf } from "./points.ts";

/** A defence meets every attack of its kind, so it is worth a point once more are coming than one foe can make. */
const ATTACKS_WORTH_A_DEFENCE = 4;
/** What the margin adds to an ordinary hit. */
const USUAL_MARGIN = 1;

export const STANDING_ANSWERS = ["defend", "readied"] as const;

/** Answers a roll. `pays` is whether to ready a defence there and then, before the first turn. */
function answerRoll(fight: KeepFight, me: KeepFighter, { action }: KeepPrompt, pays: boolean): Command {
  const defence = defenceAgainst(action);
  if (!defence) return { move: "resist", actor: me.id };
  const defends = pays ? canDefend(fight, me, defence) : me.state[defence];
  return { move: defends ? "defend" : "takeHit", actor: me.id };
}

function answerOpening(fight: KeepFight, me: KeepFighter, { by }: KeepPrompt): Command {
  const target = fighterAt(fight, by);
  const attack = target.side === me.side ? undefined : me.state.readied[dueIndex(fight, me)];
  const weapon = attack && weaponsFor(me, attack).find((one) => canFireAt(fight, me, target, one));
  return weapon
    ? { move: "fire", actor: me.id, input: { target: by, weapon: weapon.id } }
    : { move: "wait", actor: me.id };
}

function answer(fight: KeepFight, me: KeepFighter, prompt: KeepPrompt): Command {
  return prompt.action.kind === "opening" ? answerOpening(fight, me, prompt) : answerRoll(fight, me, prompt, true);
}

/** Whether to fire a readied attack is always asked, since its owner paid for the choice. */
export function standingAnswer(fight: KeepFight, me: KeepFighter, prompt: KeepPrompt, id: string): Command | undefined {
  return prompt.action.kind === "opening" ? undefined : answerRoll(fight, me, prompt, id === "defend");
}

/** What Next Turn does. It never spends a player's points or readied attack. */
export function byDefault(fight: KeepFight): Command {
  const [me] = prompted(fight);
  const prompt = me && promptFor(fight, me);
  if (!me || !prompt) return { move: "endTurn" };
  if (me.npc) return answer(fight, me, prompt);
  return prompt.action.kind === "opening" ? { move: "wait", actor: me.id } : answerRoll(fight, me, prompt, false);
}

/** How far the best roll with this weapon falls short of hitting. An exploding die can hit anyone. */
function shortfall(fight: KeepFight, me: KeepFighter, weapon: Weapon, foe: KeepFighter): number {
  return fight.settings.keepD6Explodes ? 0 : totalToHit(fight, foe) - (weapon.attack + me.stats.rollBonus + 6);
}

/** The last foe while they can be hit. Otherwise the nearest on a map, and with no map the one who stands opposite. */
function foeFor(fight: KeepFight, me: KeepFighter, weapon: Weapon): KeepFighter | undefined {
  const last = fight.map ? undefined : lastFoe(fight, me);
  if (last && shortfall(fight, me, weapon, last) <= 0) return last;
  const known = knownFoes(fight, me);
  const foes = fight.settings.keepD6Explodes ? known : known.filter((foe) => shortfall(fight, me, weapon, foe) <= 0);
  if (!foes.length) return undefined;
  if (fight.map) return reachableFoe(fight, me, reachOf(fight, me, weapon), foes);
  return foes[standingOn(fight, me.side).indexOf(me) % foes.length];
}

/** An archer steps back with one point at most, and only at the start of a turn. */
function stepBack(fight: KeepFight, me: KeepFighter, foe: KeepFighter, weapon: Weapon): Command | undefined {
  if (!fight.map || weapon.metBy !== "dodge" || me.state.spent || pointsOf(fight, me) <= weapon.cost) return undefined;
  return walkCommand(me, keepAway(fight, me, foe, { range: weapon.range, movement: me.stats.derived.move }));
}

function attack(fight: KeepFight, me: KeepFighter, points: number): Command | undefined {
  for (const weapon of me.stats.wielded) {
    const foe = weapon.cost <= points ? foeFor(fight, me, weapon) : undefined;
    if (!foe) continue;
    return (
      stepBack(fight, me, foe, weapon) ?? { move: "attack", actor: me.id, input: { target: foe.id, weapon: weapon.id } }
    );
  }
  return undefined;
}

/** A manoeuvre against a neighbour whose armour is just out of reach. */
function unbalance(fight: KeepFight, me: KeepFighter): Command | undefined {
  if (fight.settings.keepD6Explodes) return undefined;
  const reach = reachOf(fight, me, { range: 1, cost: 1 });
  const isWorthIt = (foe: KeepFighter): boolean =>
    !foe.state.offBalance &&
    shortfall(fight, me, me.stats.wielded[0], foe) <= OFF_BALANCE &&
    pathToReach(fight, me, [foe], reach) !== null;
  const target = knownFoes(fight, me).find(isWorthIt);
  return target && { move: "manoeuvre", actor: me.id, input: { target: target.id } };
}

function special(fight: KeepFight, me: KeepFighter, points: number): Command | undefined {
  if (!me.stats.hasUses) return undefined;
  const [{ damage, cost: costOfAttack }] = me.stats.wielded;
  // A use that costs nothing could be made for ever, so once a turn is enough.
  const priceOf = ({ cost }: Use): number =>
    cost > points || (!cost && me.state.usedFree) ? Infinity : cost / costOfAttack;
  const plan = bestUse(fight, me, damage + USUAL_MARGIN, priceOf, ({ cost }) => movementBefore(fight, me, cost));
  return plan && { move: "use", actor: me.id, input: useAnswers(plan) };
}

function guard({ id, state }: KeepFighter): Command | undefined {
  if (!state.parry && state.meleeFaced >= ATTACKS_WORTH_A_DEFENCE) return { move: "parry", actor: id };
  if (!state.dodge && state.rangedFaced >= ATTACKS_WORTH_A_DEFENCE) return { move: "dodge", actor: id };
  return undefined;
}

function approach(fight: KeepFight, me: KeepFighter): Command | undefined {
  return walkCommand(me, closeIn(fight, me, reachOf(fight, me, { range: me.stats.wielded[0].range, cost: 0 })));
}

/** With no foe to go for: on a map, be ready for the first who comes. */
function standBy(fight: KeepFight, { id, state }: KeepFighter): Command {
  if (fight.map && !state.readied.length) return { move: "ready", actor: id, input: { onReach: true } };
  return { move: state.parry ? "done" : "parry", actor: id };
}

export function policy(fight: KeepFight, me: KeepFighter): Command {
  const prompt = promptFor(fight, me);
  if (prompt) return answer(fight, me, prompt);
  if (mustStopBefore(fight, me)) return { move: "stopForReadied", actor: me.id };
  const points = pointsOf(fight, me);
  if (!points) return { move: "done", actor: me.id };
  return (
    (points === 1 ? guard(me) : undefined) ??
    special(fight, me, points) ??
    attack(fight, me, points) ??
    unbalance(fight, me) ??
    approach(fight, me) ??
    standBy(fight, me)
  );
}
