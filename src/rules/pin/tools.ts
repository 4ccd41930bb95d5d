import type { Form } from "../engine/form.ts";
import { askNothing } from "../engine/move.ts";
import { LIMITS } from "../limits.ts";
import { say, who } from "../text/phrase.ts";
import { ABILITIES, abilityName, typeOf, type Ability } from "./abilities.ts";
import { askAim, askDifficulty, askWords, blankDeclaration } from "./declaration.ts";
import { unlessDeclaring } from "./declare.ts";
import { tool, type Aim, type Declaration, type PinFight, type PinFighter } from "./game.ts";
import { rollInitiative } from "./initiative.ts";
import { undeclared } from "./round.ts";
import { seatOf, setDeclaration } from "./seats.ts";
import { bestAttack, bestWeapon } from "./sheet.ts";
import { isBystander, likelyFoes } from "./targets.ts";

const UNITS = ["seconds", "minutes", "hours", "days"] as const;
const EACH_BEST = "best";
const SPREAD = "spread";

/** One declaration for many. What is undefined is chosen for each NPC. */
interface Orders {
  words: string;
  ability: Ability | undefined;
  difficulty: number | null;
  target: PinFighter | undefined;
  aim: Aim;
  modifier: number;
}

const undeclaredNpcs = (fight: PinFight): PinFighter[] => undeclared(fight).filter((fighter) => fighter.npc);

function askOrders(form: Form, fight: PinFight): Orders {
  const words = askWords(form);
  const rating = form.pick<Ability | typeof EACH_BEST>("rating", [EACH_BEST, ...ABILITIES], (id) =>
    id === EACH_BEST ? say("pin.offer.eachBest") : abilityName(id),
  );
  const ability = rating === EACH_BEST ? undefined : rating;
  const difficulty = askDifficulty(form);
  if (difficulty !== null) {
    return { words, ability, difficulty, target: undefined, aim: "harm", modifier: form.modifier() };
  }
  const targets = fight.fighters.filter((fighter) => !fighter.out);
  const chosen = form.pick<PinFighter | typeof SPREAD>("target", [SPREAD, ...targets], (option) =>
    option === SPREAD ? say("pin.offer.spread") : who(option),
  );
  const target = chosen === SPREAD ? undefined : chosen;
  return { words, ability, difficulty, target, aim: askAim(form), modifier: form.modifier() };
}

/** Deals each side's foes out in turn. Bystanders pick no fight of their own. */
function targetDealer(fight: PinFight): (npc: PinFighter) => PinFighter | undefined {
  const decks = new Map<string, { foes: readonly PinFighter[]; dealt: number }>();
  return (npc) => {
    if (isBystander(npc)) return undefined;
    const deck = decks.get(npc.side) ?? { foes: likelyFoes(fight, npc), dealt: 0 };
    decks.set(npc.side, deck);
    return deck.foes[deck.dealt++ % deck.foes.length];
  };
}

function obey(npc: PinFighter, orders: Orders, deal: (npc: PinFighter) => PinFighter | undefined): Declaration {
  const { words, ability = bestAttack(npc.stats), difficulty, aim, modifier } = orders;
  const rolled = { ...blankDeclaration(words, [ability]), modifier };
  if (difficulty !== null) return { ...rolled, difficulty };
  const target = orders.target && orders.target.side !== npc.side ? orders.target : deal(npc);
  if (!target) return blankDeclaration("");
  const weapon = aim === "harm" ? bestWeapon(npc.stats, typeOf(ability)) : undefined;
  return { ...rolled, aim, target: target.id, weapon: weapon?.id ?? null };
}

export const tools = {
  declareNpcs: tool({
    icon: "users",
    prominent: true,
    blocked: (fight) =>
      unlessDeclaring(fight) ?? (undeclaredNpcs(fight).length ? undefined : say("pin.refusal.noNpcs")),
    offers: () => [
      { label: say("pin.offer.npcsAttack"), tooltip: say("pin.offer.npcsAttackTip"), instant: true },
      { label: say("pin.offer.npcOrders"), tooltip: say("pin.offer.npcOrdersTip") },
    ],
    ask: (form, fight) => ({ orders: askOrders(form, fight) }),
    outlook: (fight) => ({ notes: [say("pin.note.npcs", { count: undeclaredNpcs(fight).length })] }),
    run(fight, _, { orders }) {
      const deal = targetDealer(fight);
      for (const npc of undeclaredNpcs(fight)) setDeclaration(seatOf(fight, npc), obey(npc, orders, deal));
    },
  }),
  close: tool({
    icon: "dice",
    prominent: true,
    blocked: (fight) =>
      unlessDeclaring(fight) ?? (fight.fighters.every(({ out }) => out) ? say("outcome.nobody") : undefined),
    offers: (fight) => [
      {
        label: say("pin.move.close"),
        tooltip: say("pin.offer.rollInitiative"),
        instant: true,
        primary: !undeclared(fight).length,
      },
    ],
    ask: askNothing,
    run: (fight, _, __, context) => rollInitiative(fight, context),
  }),
  roundLength: tool({
    icon: "hourglass-half",
    anytime: true,
    ask: (form, { play: { roundLength } }) => ({
      count: form.number("length", { min: 1, max: LIMITS.amount }, roundLength.count),
      unit: form.pick("unit", UNITS, (unit) => say(`pin.unit.${unit}`), roundLength.unit),
    }),
    run({ play }, _, { count, unit }) {
      play.roundLength = { count, unit };
    },
  }),
};
