import { send } from "../../combat/referee/sender.ts";
import { explainingRefusals } from "../../foundry/text.ts";
import { placeOf, pointOf, type Point } from "../../map/tokens.ts";
import { dragCommand } from "../../rules/movement/walk.ts";
import { say } from "../../rules/text/phrase.ts";
import { Refusal, refuse } from "../../rules/text/refusal.ts";
import { fightOf, walkerOf } from "./walker.ts";

type Movement = TokenDocument.PreMovementOptions;

/** Walks are sent one after another, so that quick presses of an arrow key each count. */
let lastWalk: Promise<unknown> = Promise.resolve();

/** The rules judge what a player does, and what a GM does by hand without Unconstrained Movement. */
function isForTheRules({ method, constrainOptions, origin, passed, pending }: Movement): boolean {
  if ([...passed.waypoints, ...pending.waypoints].every(({ x, y }) => x === origin.x && y === origin.y)) return false;
  return !game.user.isGM || ((method === "dragging" || method === "keyboard") && !constrainOptions.ignoreWalls);
}

/** The corners of the path. A key's step starts from `now`, since the token may not have caught up with the last one. */
function cornersOf({ method, origin, passed, pending }: Movement, now: Point): Point[] {
  const corners = [...passed.waypoints, ...pending.waypoints].filter(
    ({ intermediate }, index, all) => !intermediate || index === all.length - 1,
  );
  return method === "keyboard"
    ? corners.map(({ x, y }) => ({ x: now.x + x - origin.x, y: now.y + y - origin.y }))
    : corners;
}

async function sendWalk(token: TokenDocument.Implementation, movement: Movement): Promise<void> {
  const { combat, map, me, refusal } = walkerOf(token) ?? refuse("scene.turnOver");
  try {
    if (refusal) throw new Refusal(refusal);
    if (movement.constrained) refuse("map.obstacle.wall");
    const corners = cornersOf(movement, me.place ? pointOf(token, map, me.place) : movement.origin);
    const cells = corners.map((corner) => placeOf(token, map, corner) ?? refuse("map.obstacle.offMap"));
    await send(combat, dragCommand(me.id, cells));
  } catch (error) {
    throw error instanceof Refusal && game.user.isGM
      ? new Refusal(say("scene.orFreely", { reason: error.reason }))
      : error;
  }
}

/** In a fight on a map, a drag is stopped and sent as a command. The referee then moves the token, or nobody does. */
export class FighterTokenDocument extends TokenDocument {
  protected override async _preUpdateMovement(
    ...args: Parameters<TokenDocument["_preUpdateMovement"]>
  ): Promise<boolean | void> {
    const [movement, operation] = args;
    if ((await super._preUpdateMovement(...args)) === false) return false;
    // A movement with a chain goes on with one that was allowed.
    if ("pkp" in operation || movement.chain.length > 0 || !isForTheRules(movement) || !walkerOf(this)) return;
    lastWalk = lastWalk.then(() => explainingRefusals(() => sendWalk(this, movement))).catch(console.error);
    return false;
  }

  /** The rules count what is left, and undo gives it back, so the ruler starts afresh with each drag. */
  protected override _shouldRecordMovementHistory(): boolean {
    return !fightOf(this)?.fight.map && super._shouldRecordMovementHistory();
  }
}
