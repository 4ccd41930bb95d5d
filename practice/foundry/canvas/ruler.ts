import type { Waypoint } from "../documents/token-movement.ts";
import { game } from "../seat.ts";
import type { Measurement, Offset, Point } from "./grid.ts";
import type { TokenPlaceable } from "./token.ts";

export interface RulerWaypoint extends Waypoint {
  stage: "passed" | "planned";
  /** A wall stops the token before it gets here. */
  unreachable: boolean;
  center: Point;
  /** The running totals, which include the token's recorded history. */
  measurement: Measurement;
  previous: RulerWaypoint | null;
  next: RulerWaypoint | null;
}

export interface RulerStyle {
  color?: number | string;
  alpha?: number;
}

/** The methods that a system overrides to style the ruler. The map does the drawing. */
export class TokenRuler {
  constructor(readonly token: TokenPlaceable) {}

  _getSegmentStyle(_waypoint: RulerWaypoint): RulerStyle & { width: number } {
    return { width: 4, color: game.user.color, alpha: 1 };
  }

  _getWaypointStyle(waypoint: RulerWaypoint): RulerStyle & { radius: number } {
    return { radius: waypoint.explicit ? 6 : 0, color: game.user.color, alpha: 1 };
  }

  _getGridHighlightStyle(waypoint: RulerWaypoint, _offset: Offset): RulerStyle {
    return waypoint.unreachable ? { alpha: 0 } : { color: game.user.color, alpha: 0.5 };
  }
}
