/** Moving a token by the pointer and by the keyboard. */
import type { Point } from "../../canvas/grid.ts";
import type { TokenPlaceable } from "../../canvas/token.ts";
import { endsAt, type MoveOptions, type Waypoint, waypointAt } from "../../documents/token-movement.ts";
import { canvas, generation, ui } from "../../seat.ts";
import { Semaphore } from "../../utils.ts";
import { attempt } from "../dom.ts";
import { RulerView } from "./ruler-view.ts";

/** Screen pixels. Less than this is a click. */
const LEAST_DRAG = 5;

export const STEPS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  Home: { x: -1, y: -1 },
  End: { x: -1, y: 1 },
  PageUp: { x: 1, y: -1 },
  PageDown: { x: 1, y: 1 },
};

const clientPoint = ({ clientX, clientY }: PointerEvent): Point => ({ x: clientX, y: clientY });

export class TokenControls {
  readonly ruler = new RulerView();
  /** Foundry's Unconstrained Movement, which is the GM's. */
  unconstrained = false;
  readonly #moves = new Semaphore();

  /** Follows the pointer until it is released. F adds a waypoint, and Escape gives up. */
  drag(token: TokenPlaceable, press: PointerEvent, handle: HTMLElement): void {
    const { document } = token;
    const { left, top } = handle.getBoundingClientRect();
    const grip = { x: press.clientX - left, y: press.clientY - top };
    const waypoints: Partial<Waypoint>[] = [];
    let end: (Point & Partial<Waypoint>) | undefined;
    let found: Waypoint[] = [];
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const stop = (): void => {
      listening.abort();
      this.ruler.clear();
    };
    const onMove = (event: PointerEvent): void => {
      const { x, y } = clientPoint(event);
      if (!end && Math.hypot(x - press.clientX, y - press.clientY) < LEAST_DRAG) return;
      if (!end) handle.setPointerCapture(event.pointerId);
      void canvas.tokens.hud.close();
      const corner = canvas.canvasCoordinatesFromClient({ x: x - grip.x, y: y - grip.y });
      end = { ...document.getSnappedPosition(corner), snapped: true, explicit: true, checkpoint: true };
      const constrainOptions = this.#constrainOptions();
      const path = [waypointAt(document), ...waypoints, end];
      found = token.findMovementPath(path, generation > 13 ? { constrainOptions } : constrainOptions).result;
      this.ruler.draw(token, found, end);
    };
    const onRelease = (): void => {
      stop();
      if (!end || (waypoints.length === 0 && endsAt([document], end))) return;
      if (found.length > 1) this.#move(token, "dragging", () => found.slice(1));
      else ui.notifications.warn("A wall is in the way.");
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Escape") stop();
      else if (event.key.toLowerCase() === "f" && end) waypoints.push(end);
      else return;
      event.preventDefault();
    };
    window.addEventListener("pointermove", onMove, options);
    window.addEventListener("pointerup", onRelease, options);
    window.addEventListener("pointercancel", stop, options);
    window.addEventListener("keydown", onKey, options);
  }

  step(token: TokenPlaceable, direction: Point): void {
    const { document } = token;
    this.#move(token, "keyboard", () => {
      const { size, isHexagonal } = document.parent.grid;
      // Between two hexagons, lean one way going out and the other way coming back.
      const lean = isHexagonal ? (direction.x + direction.y) * 2 : 0;
      const reach = isHexagonal ? size / Math.hypot(direction.x, direction.y) : size;
      const [x, y] = [document.x + direction.x * reach + lean, document.y + direction.y * reach + lean];
      return [{ ...document.getSnappedPosition({ x, y }), snapped: true }];
    });
  }

  #constrainOptions(): { ignoreWalls: boolean; ignoreCost: boolean } {
    return { ignoreWalls: this.unconstrained, ignoreCost: this.unconstrained };
  }

  /** One at a time, so that each of several quick steps starts where the last one ended. */
  #move(token: TokenPlaceable, method: MoveOptions["method"], path: () => Partial<Waypoint>[]): void {
    const constrainOptions = this.#constrainOptions();
    void this.#moves.add(() => attempt(() => token.document.move(path(), { method, constrainOptions })));
  }
}
