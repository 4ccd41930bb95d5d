import type { Form } from "../engine/form.ts";
import { askNothing, type OddsPreview, type Tool } from "../engine/move.ts";
import { lineUpOf } from "../engine/roster.ts";
import { LIMITS } from "../limits.ts";
import { say, who } from "../text/phrase.ts";
import { chasm } from "./chasm.ts";
import { tool, type Pin, type PinFight } from "./game.ts";
import { rollInitiative } from "./initiative.ts";
import { askObeyed, undeclaredNpcs, type Obeyed } from "./orders.ts";
import { setDeclaration } from "./plans.ts";
import { UNITS, type PinPlay } from "./state.ts";
import { current, whyNotDeclaring } from "./turns.ts";

function ordersOdds(_: PinFight, __: undefined, { declared, unable }: Obeyed): OddsPreview {
  const notes = [say("pin.note.npcs", { count: declared.length })];
  return { notes: unable.length ? [...notes, say("pin.note.unable", { names: unable.map(who) })] : notes };
}

const npcOrders: Tool<Pin, Obeyed> = {
  icon: "users",
  folded: ["difficulty", "aim", "modifier"],
  blocked: (fight) => whyNotDeclaring(fight) ?? (undeclaredNpcs(fight).length ? undefined : say("pin.refusal.noNpcs")),
  offers: () => [{ label: say("pin.offer.npcOrders"), tooltip: say("pin.offer.npcOrdersTip") }],
  ask: askObeyed,
  outlook: ordersOdds,
  run(_, __, { declared }) {
    for (const [npc, declaration] of declared) setDeclaration(npc, declaration);
  },
};

/** A field may not be called `length` in a form, so that name is only for macros. */
function askRoundLength(form: Form, usual: PinPlay["roundLength"]): PinPlay["roundLength"] {
  const name = form.has("length") && !form.drafting ? "length" : "count";
  return {
    count: form.number(name, { min: 1, max: LIMITS.amount }, usual.count),
    unit: form.pick("unit", UNITS, (unit) => say(`pin.unit.${unit}`), usual.unit),
  };
}

export const gmTools = {
  chasm,
  declareNpcs: tool({
    ...npcOrders,
    prominent: true,
    offers: () => [
      { label: say("pin.offer.npcsAttack"), tooltip: say("pin.offer.npcsAttackTip"), instant: true, primary: true },
    ],
  }),
  npcOrders: tool(npcOrders),
  close: tool({
    icon: "dice",
    prominent: true,
    blocked: (fight) => whyNotDeclaring(fight) ?? (lineUpOf(fight).sides.size ? undefined : say("outcome.nobody")),
    offers: (fight) => [
      { label: say("pin.move.close"), tooltip: say("pin.offer.rollInitiative"), instant: true, primary: !current(fight) },
    ],
    ask: askNothing,
    run: (fight, _, __, context) => rollInitiative(fight, context),
  }),
  roundLength: tool({
    icon: "hourglass-half",
    anytime: true,
    ask: (form, { play }) => askRoundLength(form, play.roundLength),
    run({ play }, _, { count, unit }) {
      play.roundLength = { count, unit };
    },
  }),
};
