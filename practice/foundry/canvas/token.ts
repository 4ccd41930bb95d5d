import type { Actor } from "../documents/actor.ts";
import type { TokenDocument } from "../documents/token.ts";
import { completePath, reachedOf, type Waypoint } from "../documents/token-movement.ts";
import { Hooks } from "../hooks.ts";
import { canvas, CONFIG, CONST, game } from "../seat.ts";
import type { Point } from "./grid.ts";

interface PathOptions {
  ignoreWalls?: boolean;
  constrainOptions?: { ignoreWalls?: boolean };
}

interface PathJob {
  result: Waypoint[];
  promise: Promise<Waypoint[]>;
  cancel(): void;
}

/** The ring under a token whose turn it is. The map draws it once `draw` has been called. */
export class TokenTurnMarker {
  drawn = false;

  constructor(readonly token: TokenPlaceable) {}

  async draw(): Promise<void> {
    this.drawn = true;
  }

  destroy(): void {
    this.drawn = false;
  }
}

/** A token on the canvas: something to select, to target and to mark. */
export class TokenPlaceable {
  turnMarker: TokenTurnMarker | null = null;

  readonly renderFlags = {
    set: (flags: { refreshTurnMarker?: boolean }): void => {
      if (flags.refreshTurnMarker) this._refreshTurnMarker();
      Hooks.callAll("refreshToken", this, flags);
    },
  };

  constructor(readonly document: TokenDocument) {}

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get center(): Point {
    return this.document.getCenterPoint();
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get isVisible(): boolean {
    return game.user.isGM || !this.document.hidden;
  }

  get controlled(): boolean {
    return canvas.tokens.controlled.includes(this);
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  /** The path through the waypoints, of which the first is the start, as far as walls let it go. */
  findMovementPath(waypoints: Partial<Waypoint>[], options: PathOptions = {}): PathJob {
    const path = completePath(this.document, waypoints);
    const reached = path.slice(0, reachedOf(this.document, path, (options.constrainOptions ?? options).ignoreWalls));
    const result = reached.filter((waypoint) => !waypoint.intermediate || waypoint === reached.at(-1));
    return { result, promise: Promise.resolve(result), cancel() {} };
  }

  addChildAt<Child>(child: Child, _index: number): Child {
    return child;
  }

  _refreshTurnMarker(): void {
    const enabled =
      CONFIG.Combat.settings.turnMarker.enabled &&
      this.document.turnMarker.mode !== CONST.TOKEN_TURN_MARKER_MODES.DISABLED;
    const marked = enabled && game.combat?.started === true && game.combat.combatant?.tokenId === this.id;
    this.turnMarker = marked ? new TokenTurnMarker(this) : null;
    void this.turnMarker?.draw();
    canvas.tokens.turnMarkers[marked ? "add" : "delete"](this);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { targets } = game.user;
    if (releaseOthers) for (const other of targets) other.setTarget(false, { releaseOthers: false });
    if (targets.has(this) === targeted) return;
    if (targeted) targets.add(this);
    else targets.delete(this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    if (this.controlled) return true;
    canvas.tokens.controlled = [...canvas.tokens.controlled, this];
    Hooks.callAll("controlToken", this, true);
    return true;
  }

  release(): void {
    if (!this.controlled) return;
    canvas.tokens.controlled = canvas.tokens.controlled.filter((token) => token !== this);
    Hooks.callAll("controlToken", this, false);
  }

  /** Not in Foundry. For a token that this user can no longer see. */
  _forget(): void {
    this.release();
    this.setTarget(false, { releaseOthers: false });
  }
}
