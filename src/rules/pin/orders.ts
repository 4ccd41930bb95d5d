import { Form, type Answers } from "../engine/form.ts";
import { ALL_SEEING } from "../engine/visibility.ts";
import { say, who } from "../text/phrase.ts";
import { attempt, Refusal } from "../text/refusal.ts";
import { ABILITIES, abilityName, typeOf, type Ability } from "./abilities.ts";
import { askAim, askDeclaration, askDifficulty, askWords } from "./declaration.ts";
import type { PinFight, PinFighter } from "./game.ts";
import { reachWith } from "./movement.ts";
import { usualDeclaration } from "./policy.ts";
import { bestWeapon } from "./sheet.ts";
import type { Aim, Declaration } from "./state.ts";
import { foeWithin, isBystander } from "./targets.ts";
import { undeclared } from "./turns.ts";

const EACH_BEST = "best";
const SPREAD = "spread";

/** One declaration for many NPCs. What is undefined is chosen for each. */
interface Orders {
  words: string;
  ability: Ability | undefined;
  difficulty: number | null;
  target: PinFighter | undefined;
  aim: Aim;
  modifier: number;
}

/** What orders come to: a declaration for each who can obey, and those who cannot, who are left to declare. */
export type Obeyed = { declared: [PinFighter, Declaration][]; unable: PinFighter[] };

export function undeclaredNpcs(fight: PinFight): PinFighter[] {
  return undeclared(fight).filter(({ npc }) => npc);
}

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

function answersTo(orders: Orders, fight: PinFight, npc: PinFighter): Answers {
  const { words, ability: rating = npc.stats.attack, difficulty, aim, modifier } = orders;
  if (difficulty !== null) return { words, rating, difficulty, modifier };
  if (!orders.ability && !orders.target && aim === "harm") {
    const usual = usualDeclaration(fight, npc);
    // The words are for those who attack, not for one who can only run.
    return usual.rating === "" ? usual : { words, modifier, ...usual };
  }
  const type = typeOf(rating);
  const reach = reachWith(npc, type, bestWeapon(npc.stats, type));
  const target = orders.target ?? (isBystander(npc) ? undefined : foeWithin(fight, npc, reach));
  return target ? { words, rating, target: target.id, aim, modifier } : { rating: "" };
}

/** An NPC cannot obey an order against themselves, or against someone out of reach. */
export function askObeyed(form: Form, fight: PinFight): Obeyed {
  const orders = askOrders(form, fight);
  const obeyed: Obeyed = { declared: [], unable: [] };
  let reason: Refusal | undefined;
  for (const npc of undeclaredNpcs(fight)) {
    const own = new Form(fight.ruleset, answersTo(orders, fight, npc), ALL_SEEING);
    const result = attempt(() => askDeclaration(own, fight, npc).declaration);
    if (!(result instanceof Refusal)) obeyed.declared.push([npc, result]);
    else {
      obeyed.unable.push(npc);
      reason ??= result;
    }
  }
  if (reason && !obeyed.declared.length) throw reason;
  return obeyed;
}
