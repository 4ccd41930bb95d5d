import { LIMITS } from "../limits.ts";
import { detail, fromRoll, say, who } from "../text/phrase.ts";
import { refuse } from "../text/refusal.ts";
import { amountDice, readAmount } from "../uses/amount.ts";
import type { Amount } from "../uses/use.ts";
import { damage, heal, recover } from "./changes.ts";
import type { Game } from "./fight.ts";
import type { Form } from "./form.ts";
import { movesFor } from "./move.ts";
import { isDown } from "./roster.ts";
import type { GameBasics } from "./rule-set.ts";
import { refuseTakenName, sideName, sidesOf } from "./sides.ts";

import { askSideName } from "./gm-moves.ts";

const { tool } = movesFor<Game>();

/** A number, or dice if a `formula` is given. */
function askAmount(form: Form): Amount {
  if (form.peek("formula") === undefined) {
    return { count: 0, faces: 6, bonus: form.number("amount", { min: 0, max: LIMITS.amount }, 1) };
  }
  const given = form.text("formula", LIMITS.name);
  return readAmount(given) ?? refuse("harm.notAmount", { given });
}

/** Asks how much harm or healing, and to which track. */
export function askHarm(form: Form, rules: GameBasics): { heals: boolean; track: string; amount: Amount } {
  const effect = form.pick("effect", ["damage", "healing"], (id) => say(`shared.effect.${id}`));
  const { id } = form.pick("track", rules.sheet.tracks, (track) => say(`${rules.id}.derived.${track.id}`));
  return { heals: effect === "healing", track: id, amount: askAmount(form) };
}

/** What the GM can do to the whole fight in any game. */
export const gmTools = {
  renameSide: tool({
    icon: "pen",
    anytime: true,
    ask(form, fight) {
      const side = form.pick("side", sidesOf(fight), (id) => sideName(fight, id));
      const name = askSideName(form);
      refuseTakenName(fight, side, name);
      return { side, name };
    },
    run(fight, _, { side, name }) {
      if (name) fight.sideNames[side] = name;
    },
  }),
  harm: tool({
    icon: "heart-crack",
    anytime: true,
    // Reached from a card, which supplies the chosen tokens.
    buttonless: true,
    sendersDice: true,
    ask(form, fight) {
      const ids = form.list("fighters", LIMITS.combatants);
      if (!ids.length) refuse("refusal.chooseTarget");
      const fighters = [...new Set(ids)].map((id) => fight.byId.get(id) ?? refuse("refusal.gone"));
      return { fighters, ...askHarm(form, fight.rules) };
    },
    run(fight, _, { fighters, heals, track, amount }, context) {
      const first = fighters.find(({ hidden }) => !hidden) ?? fighters[0];
      const roll = first && amount.count ? context.roll(first, amountDice(amount)) : undefined;
      const total = Math.max(0, roll?.total ?? amount.bonus);
      const label = say(heals ? "shared.effect.healing" : "shared.effect.damage");
      for (const fighter of fighters) {
        const taken = (heals ? heal : damage)(fight, fighter, track, total, context);
        const slots = {
          name: who(fighter),
          amount: roll ? fromRoll(roll, total) : detail(fighter, total),
          track: say(`${fight.ruleset}.derived.${track}`),
        };
        const harmed = isDown(fight.rules, fighter) ? "shared.downed" : "shared.harmed";
        const text = say(!taken ? "harm.unchanged" : heals ? "shared.healed" : harmed, slots);
        context.tell?.({ by: fighter.id, text, ...(roll && fighter === first && { rolls: [{ label, roll }] }) });
      }
    },
  }),
  rest: tool({
    icon: "campground",
    anytime: true,
    instant: true,
    ask: (_, fight) => ({ party: fight.fighters.filter((fighter) => !fighter.npc) }),
    run(fight, _, { party }, context) {
      for (const fighter of party) {
        recover(fight, fighter, "rest", context);
        context.tell?.({ by: fighter.id, text: say("shared.rested", { name: who(fighter) }) });
      }
    },
  }),
  useMap: tool({
    icon: "map",
    anytime: true,
    offers: ({ useMap, fighters }) =>
      fighters.every(({ place }) => place)
        ? [{ label: say(useMap ? "shared.mapOff" : "shared.move.useMap"), input: { on: !useMap }, instant: true }]
        : [],
    ask: (form) => ({ on: form.flag("on", true) }),
    run(fight, _, { on }) {
      fight.useMap = on;
      if (!on) fight.map = undefined;
    },
  }),
  npcsAnswer: tool({
    icon: "comments",
    anytime: true,
    offers: ({ npcsAnswer }) => [
      {
        label: say(npcsAnswer ? "shared.npcsWait" : "shared.move.npcsAnswer"),
        input: { on: !npcsAnswer },
        instant: true,
      },
    ],
    ask: (form) => ({ on: form.flag("on", true) }),
    run(fight, _, { on }) {
      fight.npcsAnswer = on;
    },
  }),
};
