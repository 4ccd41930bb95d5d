import { LIMITS } from "../limits.ts";
import { detail, say, who } from "../text/phrase.ts";
import { refuse } from "../text/refusal.ts";
import { drain, type Fight, type Game } from "./fight.ts";
import type { Form } from "./form.ts";
import { askNothing, movesFor } from "./move.ts";
import type { RuleSet } from "./rule-set.ts";
import { ALLEGIANCES, sideName, sidesOf } from "./sides.ts";

const { move, tool } = movesFor<Game>();

const NEW_SIDE = "new";

function askSideName(form: Form): string {
  return form.text("sideName", LIMITS.name);
}

function addSide(fight: Fight, name: string): string {
  const side = `side${Object.keys(fight.sideNames).length + 1}`;
  fight.sideNames[side] = name;
  return side;
}

/** Asks how much harm or healing, and to which track. Healing is a negative `amount`. */
export function askHarm(form: Form, rules: RuleSet): { track: string; amount: number } {
  const effect = form.pick("effect", ["damage", "healing"], (id) => say(`shared.effect.${id}`));
  const amount = form.number("amount", { min: 0, max: LIMITS.amount }, 1);
  const { id } = form.pick("track", rules.sheet.tracks, (track) => say(`${rules.id}.derived.${track.id}`));
  return { track: id, amount: effect === "damage" ? amount : -amount };
}

/** What the GM can do to one fighter in any game. */
export const gmMoves = {
  changeSide: move({
    icon: "flag",
    gm: true,
    anytime: true,
    ask(form, fight, me) {
      const sides = [...new Set([...ALLEGIANCES, ...Object.keys(fight.sideNames), NEW_SIDE])];
      const side = form.pick("side", sides, (id) => sideName(fight, id), me.side);
      return { side, name: side === NEW_SIDE ? askSideName(form) : "" };
    },
    run(fight, me, { side, name }) {
      const number = String(sidesOf(fight).length + 1);
      me.side = fight.sides[me.id] = side === NEW_SIDE ? addSide(fight, name || number) : side;
    },
  }),
  withdraw: move({
    icon: "person-walking-arrow-right",
    gm: true,
    instant: true,
    ask: askNothing,
    run(fight, me) {
      fight.withdrawn[me.id] = true;
    },
  }),
  rejoin: move({
    icon: "person-walking-arrow-loop-left",
    gm: true,
    anytime: true,
    instant: true,
    blocked: (fight, me) => (fight.withdrawn[me.id] ? undefined : say("refusal.notWithdrawn", { name: who(me) })),
    ask: askNothing,
    run(fight, me) {
      delete fight.withdrawn[me.id];
    },
  }),
};

/** What the GM can do to the whole table in any game. */
export const gmTools = {
  renameSide: tool({
    icon: "pen",
    anytime: true,
    ask: (form, fight) => ({
      side: form.pick("side", sidesOf(fight), (id) => sideName(fight, id)),
      name: askSideName(form),
    }),
    run(fight, _, { side, name }) {
      if (name) fight.sideNames[side] = name;
    },
  }),
  harm: tool({
    icon: "heart-crack",
    anytime: true,
    // Reached from a card, which supplies the chosen tokens.
    buttonless: true,
    ask(form, fight) {
      const ids = form.text("fighters", LIMITS.combatants * LIMITS.name).split(/[\s,]+/);
      const fighters = [...new Set(ids)].map((id) => fight.byId.get(id) ?? refuse("refusal.gone"));
      return { fighters, ...askHarm(form, fight.rules) };
    },
    run(fight, _, { fighters, track, amount }, context) {
      for (const fighter of fighters) {
        const taken = drain(fighter, track, amount);
        const slots = {
          name: who(fighter),
          amount: detail(fighter, Math.abs(amount)),
          track: say(`${fight.ruleset}.derived.${track}`),
        };
        if (taken) context.tell?.({ by: fighter.id, text: say(amount > 0 ? "shared.harmed" : "shared.healed", slots) });
      }
    },
  }),
  rest: tool({
    icon: "campground",
    anytime: true,
    instant: true,
    ask: (_, fight) => ({ party: fight.fighters.filter((fighter) => !fighter.npc) }),
    run(_, __, { party }, context) {
      for (const fighter of party) {
        for (const track of Object.values(fighter.tracks)) track.value = track.max;
        context.tell?.({ by: fighter.id, text: say("shared.rested", { name: who(fighter) }) });
      }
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
