import { LIMITS } from "../limits.ts";
import { say, who } from "../text/phrase.ts";
import type { Fight, Game } from "./fight.ts";
import type { Form } from "./form.ts";
import { askNothing, movesFor } from "./move.ts";
import { noteRosterChange, refreshOut } from "./roster.ts";
import { ALLEGIANCES, refuseTakenName, sideName, sidesOf } from "./sides.ts";

const { move } = movesFor<Game>();

const NEW_SIDE = "new";

export function askSideName(form: Form): string {
  return form.text("sideName", LIMITS.name);
}

function addSide(fight: Fight, name: string): string {
  const side = `side${Object.keys(fight.sideNames).length + 1}`;
  const taken = Object.values(fight.sideNames);
  let number = sidesOf(fight).length + 1;
  while (taken.includes(String(number))) number++;
  fight.sideNames[side] = name || String(number);
  return side;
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
      const name = side === NEW_SIDE ? askSideName(form) : "";
      refuseTakenName(fight, side, name);
      return { side, name };
    },
    run(fight, me, { side, name }) {
      me.side = side === NEW_SIDE ? addSide(fight, name) : side;
      noteRosterChange(fight);
    },
  }),
  withdraw: move({
    icon: "person-walking-arrow-right",
    gm: true,
    instant: true,
    ask: askNothing,
    run(fight, me) {
      me.withdrawn = true;
      refreshOut(fight, me);
    },
  }),
  rejoin: move({
    icon: "person-walking-arrow-loop-left",
    gm: true,
    anytime: true,
    instant: true,
    blocked: (_, me) => (me.withdrawn ? undefined : say("refusal.notWithdrawn", { name: who(me) })),
    ask: askNothing,
    run(fight, me) {
      me.withdrawn = false;
      refreshOut(fight, me);
    },
  }),
};
