/** A plan against a difficulty may name where it lands: in sight and within the fighter's move, whatever lies between. */
import type { MoveContext } from "../engine/events.ts";
import type { Form } from "../engine/form.ts";
import { sameCell, type Cell, type Path, type Place } from "../map/data.ts";
import { wholeCrowd } from "../movement/arrival.ts";
import { askCell } from "../movement/cells.ts";
import { movementInUnits, placeOf } from "../movement/measure.ts";
import { walkPath } from "../movement/walk.ts";
import { say, who } from "../text/phrase.ts";
import { refuse } from "../text/refusal.ts";
import type { Usable } from "../uses/items.ts";
import type { PinFight, PinFighter } from "./game.ts";
import { moveLeft } from "./movement.ts";
import type { Declaration } from "./state.ts";

/** How many cells from a landing place that is taken they may come down. */
const ASIDE = 2;

/** A use may carry its user only if it is meant for them alone. */
export function mayNameLanding({ difficulty }: Declaration, item?: Usable): boolean {
  return difficulty !== null && (!item || item.use.targets === "self");
}

export function leapTo({ map }: PinFight, me: PinFighter, landing: Cell): Path | undefined {
  const path = map?.leap(placeOf(me), landing);
  return map && path && path.length <= map.allowance(moveLeft(me)) ? path : undefined;
}

/** Whoever stands there now may have gone by then, so only the walls and the distance are judged. */
export function askLanding(form: Form, fight: PinFight, me: PinFighter): Cell | null {
  const { map } = fight;
  const landing = map && askCell(form, map);
  if (!landing) return null;
  if (leapTo(fight, me, landing)) return landing;
  return refuse("pin.refusal.landing", { name: who(me), left: movementInUnits(map, moveLeft(me)) });
}

/** Carries `me` to the landing place of a plan that has succeeded. False if that can no longer be done. */
export function leap(fight: PinFight, me: PinFighter, landing: Cell, context: MoveContext): boolean {
  const { map } = fight;
  if (!map || sameCell(placeOf(me), landing)) return true;
  const path = leapTo(fight, me, landing);
  const crowd = wholeCrowd(fight, me);
  const isFree = (place: Place): boolean => !map.whyNotStand(place, crowd);
  const to = path && map.pathToBest(path.to, crowd, ASIDE, (place) => Number(isFree(place))).to;
  if (to && isFree(to)) {
    walkPath(fight, me, { steps: [to], to, length: path.length }, context);
    return true;
  }
  context.tell?.({ by: me.id, text: say("pin.line.noLanding", { name: who(me) }) });
  return false;
}
