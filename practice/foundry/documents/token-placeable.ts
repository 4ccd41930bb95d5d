import { Hooks } from "../hooks.ts";
import { canvas, game } from "../seat.ts";
import type { Actor } from "./actor.ts";
import type { TokenDocument } from "./token.ts";

/** A token as it would be on the canvas: something to select and to target. */
export class TokenPlaceable {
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

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { targets } = game.user;
    if (releaseOthers) for (const other of targets) other.setTarget(false, { releaseOthers: false });
    if (targets.has(this) === targeted) return;
    if (targeted) targets.add(this);
    else targets.delete(this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.document.isOwner) return false;
    if (releaseOthers) for (const other of canvas.tokens.controlled) other.release();
    if (canvas.tokens.controlled.includes(this)) return true;
    canvas.tokens.controlled = [...canvas.tokens.controlled, this];
    Hooks.callAll("controlToken", this, true);
    return true;
  }

  release(): void {
    if (!canvas.tokens.controlled.includes(this)) return;
    canvas.tokens.controlled = canvas.tokens.controlled.filter((token) => token !== this);
    Hooks.callAll("controlToken", this, false);
  }
}
