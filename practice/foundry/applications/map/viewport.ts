import type { Point } from "../../canvas/grid.ts";
import { closest, h } from "../dom.ts";

export interface Area extends Point {
  width: number;
  height: number;
}

/** Screen pixels for each of the scene's. */
const ZOOM = { least: 0.03, most: 3 };

/** A window on the board, which the wheel zooms and a drag on the ground pans. */
export class Viewport {
  readonly element: HTMLElement;
  /** Whether the user has chosen a view since the last `show`. */
  steered = false;
  readonly #board: HTMLElement;
  #zoom = 1;

  constructor(board: HTMLElement) {
    this.#board = board;
    this.element = h(
      "div",
      {
        class: "viewport",
        tabindex: 0,
        role: "group",
        "aria-label": "Battle map",
        onwheel: (event: WheelEvent) => {
          event.preventDefault();
          this.zoomBy(Math.exp(-event.deltaY / 600), { x: event.clientX, y: event.clientY });
        },
        onpointermove: (event: PointerEvent) => this.#pan(event),
        onpointerdown: (event: PointerEvent) => closest(event, "button") ?? board.setPointerCapture(event.pointerId),
      },
      board,
    );
  }

  toScene({ x, y }: Point): Point {
    const { left, top } = this.#board.getBoundingClientRect();
    return { x: (x - left) / this.#zoom, y: (y - top) / this.#zoom };
  }

  /** The zoom at which all of an area is in view. */
  zoomFor({ width, height }: Area): number {
    return Math.min(this.element.clientWidth / width, this.element.clientHeight / height);
  }

  show(area: Area, zoom: number): void {
    this.#place({ x: area.x + area.width / 2, y: area.y + area.height / 2 }, this.#middle(), zoom);
    this.steered = false;
  }

  zoomBy(factor: number, client = this.#middle()): void {
    this.#place(this.toScene(client), client, this.#zoom * factor);
    this.steered = true;
  }

  #middle(): Point {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }

  /** Zooms, and scrolls until a point of the scene is under a point of the screen. */
  #place(point: Point, client: Point, zoom: number): void {
    this.#zoom = Math.min(Math.max(zoom, ZOOM.least), ZOOM.most);
    this.#board.style.setProperty("--zoom", String(this.#zoom));
    const under = this.toScene(client);
    this.element.scrollBy((point.x - under.x) * this.#zoom, (point.y - under.y) * this.#zoom);
  }

  #pan({ pointerId, movementX, movementY }: PointerEvent): void {
    if (!this.#board.hasPointerCapture(pointerId)) return;
    this.element.scrollBy(-movementX, -movementY);
    this.steered = true;
  }
}
