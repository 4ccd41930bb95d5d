import { Hooks } from "../hooks.ts";
import type { Data } from "../objects.ts";
import { game, generation } from "../seat.ts";
import type { Operation } from "./document.ts";
import {
  completePath,
  type Movement,
  type MoveOptions,
  type MoveRequest,
  planMovement,
  type Waypoint,
} from "./token-movement.ts";
import { PositionedToken } from "./token-position.ts";
import type { User } from "./user.ts";

/** Both are keyed by token id: what is asked for, and what core made of it. */
interface MovingOperation extends Operation {
  movement?: Record<string, MoveRequest>;
  _movement?: Record<string, Movement>;
}

type MovementState = "pending" | "paused" | "completed";

const states = new WeakMap<MovingToken, MovementState>();

async function moveOn(token: MovingToken, request: MoveRequest, options: Operation): Promise<boolean> {
  const planned: Record<string, Movement> = {};
  states.set(token, "pending");
  const updated = await token.update({}, { ...options, movement: { [token.id]: request }, _movement: planned });
  const movement = planned[token.id];
  // Nothing here resumes a paused movement.
  if (states.get(token) === "paused") return generation === 13 || new Promise(() => {});
  states.delete(token);
  if (!updated || !movement) return false;
  const { id, chain, constrained, pending } = movement;
  if (pending.waypoints.length === 0) return !constrained;
  const rest = moveOn(token, { ...request, waypoints: pending.waypoints, chain: [...chain, id] }, options);
  return generation === 13 || ((await rest) && !constrained);
}

/** The half of TokenDocument that turns a change of position into a movement, with its hooks and history. */
export class MovingToken extends PositionedToken {
  declare _movementHistory: Waypoint[];

  get movementHistory(): Waypoint[] {
    return this._movementHistory;
  }

  getCompleteMovementPath(waypoints: Partial<Waypoint>[]): Waypoint[] {
    return completePath(this, waypoints);
  }

  get movement(): { state: MovementState } {
    return { state: states.get(this) ?? "completed" };
  }

  /** As a region's behaviour may, at a checkpoint. */
  pauseMovement(): void {
    states.set(this, "paused");
    Hooks.callAll("pauseToken", this);
  }

  /** Resolves to whether the token arrived. On v13 that is at its first checkpoint (Foundry's issue 13572). */
  move(
    waypoints: Partial<Waypoint> | Partial<Waypoint>[],
    { method, constrainOptions, autoRotate, showRuler, ...options }: MoveOptions & Operation = {},
  ): Promise<boolean> {
    const request: MoveRequest = { method, constrainOptions, autoRotate, showRuler, waypoints: [waypoints].flat() };
    return moveOn(this, request, options);
  }

  async clearMovementHistory(): Promise<void> {
    if (this.movementHistory.length > 0) await this.update({ _movementHistory: [] });
  }

  _shouldRecordMovementHistory(): boolean {
    return game.combat?.started === true && game.combat.getCombatantsByToken(this.id).length > 0;
  }

  async _preUpdateMovement(_movement: Movement, _operation: Operation): Promise<boolean | void> {}

  _onUpdateMovement(_movement: Movement, _operation: Operation, _user: User): void {}

  /** A refused movement takes the position out of the update, and leaves the rest of it. */
  override async _preUpdate(changes: Data, options: MovingOperation, user: User): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const request = options.movement?.[this.id] ?? this.#requestIn(changes);
    if (!request) return;
    delete changes.x;
    delete changes.y;
    const movement = planMovement(this, request);
    if (!movement || (await this._preUpdateMovement(movement, options)) === false) return;
    if (!Hooks.call("preMoveToken", this, movement, options)) return;
    (options._movement ??= {})[this.id] = movement;
    const { origin, destination, passed } = movement;
    Object.assign(changes, { x: destination.x, y: destination.y });
    const before = this.movementHistory.length > 0 ? this.movementHistory : [origin];
    if (movement.recorded) changes._movementHistory = [...before, ...passed.waypoints];
  }

  /** No source says whether walls stop a bare change of `x` or `y`. Here they do not, and they do stop `move`. */
  #requestIn(changes: Data): MoveRequest | undefined {
    const [x, y] = [Number(changes.x ?? this.x), Number(changes.y ?? this.y)];
    if (!Number.isFinite(x + y) || (x === this.x && y === this.y)) return undefined;
    return { waypoints: [{ x, y }], constrainOptions: { ignoreWalls: true } };
  }

  override _onUpdate(changed: Data, options: MovingOperation, userId: string): void {
    super._onUpdate(changed, options, userId);
    const movement = options._movement?.[this.id];
    if (!movement) return;
    const user = game.users.get(userId) ?? game.user;
    this._onUpdateMovement(movement, options, user);
    Hooks.callAll("moveToken", this, movement, options, user);
  }
}
