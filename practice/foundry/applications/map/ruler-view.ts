import type { Point } from "../../canvas/grid.ts";
import type { RulerStyle, RulerWaypoint } from "../../canvas/ruler.ts";
import type { TokenPlaceable } from "../../canvas/token.ts";
import { completePath, endsAt, type Waypoint } from "../../documents/token-movement.ts";
import { CONFIG, strict } from "../../seat.ts";
import { h } from "../dom.ts";
import { pin, pointList, svg } from "./svg.ts";

function colourOf({ color = 0 }: RulerStyle): string {
  return typeof color === "number" ? `#${color.toString(16).padStart(6, "0")}` : color;
}

/** The token's recorded history, then the path that was found, and then the rest of the way to `goal`. */
function measure({ document }: TokenPlaceable, found: Waypoint[], goal: Point): RulerWaypoint[] {
  const history = document.movementHistory.slice(0, -1);
  const reached = history.length + completePath(document, found).length;
  const path = [...history, ...completePath(document, endsAt(found, goal) ? found : [...found, goal])];
  const waypoints = document.measureMovementPath(path).waypoints.map((measurement, index): RulerWaypoint => {
    const waypoint = path[index] as Waypoint;
    const stage = index > history.length ? "planned" : "passed";
    const center = document.getCenterPoint(waypoint);
    return { ...waypoint, stage, center, measurement, unreachable: index >= reached, previous: null, next: null };
  });
  return waypoints.map((waypoint, index) =>
    Object.assign(waypoint, { previous: waypoints[index - 1] ?? null, next: waypoints[index + 1] ?? null }),
  );
}

/** Draws a drag's path in the styles of `CONFIG.Token.rulerClass`. */
export class RulerView {
  readonly lines = svg("g", { class: "ruler" });
  readonly label = h("output", { class: "ruler-label", hidden: true });

  draw(token: TokenPlaceable, found: Waypoint[], goal: Point): void {
    const ruler = strict(new CONFIG.Token.rulerClass(token), "TokenRuler");
    const { grid } = token.document.parent;
    const waypoints = measure(token, found, goal);
    const spaces: SVGElement[] = [];
    const strokes: SVGElement[] = [];
    for (const waypoint of waypoints) {
      const { previous, center, unreachable } = waypoint;
      if (!previous) continue;
      const offset = grid.getOffset(center);
      const space = ruler._getGridHighlightStyle(waypoint, offset);
      const points = pointList(grid.getVertices(offset));
      spaces.push(svg("polygon", { points, fill: colourOf(space), opacity: space.alpha ?? 1 }));
      const line = ruler._getSegmentStyle(waypoint);
      const ends = { points: pointList([previous.center, center]), class: unreachable ? "unreachable" : "" };
      strokes.push(svg("polyline", { ...ends, stroke: colourOf(line), "stroke-width": line.width }));
      const dot = ruler._getWaypointStyle(waypoint);
      strokes.push(
        svg("circle", { cx: center.x, cy: center.y, r: (dot.radius * grid.size) / 50, fill: colourOf(dot) }),
      );
    }
    this.lines.replaceChildren(...spaces, ...strokes);
    const last = waypoints.at(-1);
    if (last)
      this.#say(last.unreachable ? "Blocked" : `${+last.measurement.cost.toFixed(2)} ${grid.units}`, last.center);
  }

  #say(words: string, at: Point): void {
    pin(Object.assign(this.label, { textContent: words, hidden: false }), at);
  }

  clear(): void {
    this.lines.replaceChildren();
    this.label.hidden = true;
  }
}
