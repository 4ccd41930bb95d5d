import type { Measurement, Offset, Point } from "../canvas/grid.ts";
import { Document } from "./document.ts";
import type { Scene } from "./scene.ts";

/** The half of TokenDocument that knows where it stands on its scene's grid. */
export class PositionedToken extends Document {
  declare parent: Scene;
  declare x: number;
  declare y: number;
  declare elevation: number;
  /** In grid spaces. */
  declare width: number;
  declare height: number;

  /** In pixels. Hexagons overlap by a quarter along their longer axis. */
  getSize(): { width: number; height: number } {
    const { size, sizeX, sizeY } = this.parent.grid;
    const span = (spaces: number, each: number): number => each * (each > size ? 0.75 * spaces + 0.25 : spaces);
    return { width: span(this.width, sizeX), height: span(this.height, sizeY) };
  }

  getCenterPoint({ x = this.x, y = this.y }: Partial<Point> = {}): Point & { elevation: number } {
    const { width, height } = this.getSize();
    return { x: x + width / 2, y: y + height / 2, elevation: this.elevation };
  }

  getSnappedPosition({ x = this.x, y = this.y }: Partial<Point> = {}): Point & { elevation: number } {
    const { grid } = this.parent;
    const snapped = grid.isGridless ? { x, y } : this._positionAt(grid.getOffset(this._anchor({ x, y })));
    return { ...snapped, elevation: this.elevation };
  }

  measureMovementPath(waypoints: Point[]): Measurement & { waypoints: Measurement[] } {
    return this.parent.grid.measurePath(waypoints.map((waypoint) => this._anchor(waypoint)));
  }

  getOccupiedGridSpaceOffsets({ x = this.x, y = this.y }: Partial<Point> = {}): Offset[] {
    const { grid } = this.parent;
    const corner = this.getSnappedPosition({ x, y });
    return grid.isGridless
      ? []
      : this._spaces().map((at) => grid.getOffset({ x: corner.x + at.x, y: corner.y + at.y }));
  }

  /** Not in Foundry. From the token's corner to the middle of each space that it covers. Large hex tokens are round. */
  _spaces(): [Point, ...Point[]] {
    const { isSquare, isGridless, size, sizeX, sizeY } = this.parent.grid;
    const { width, height } = this.getSize();
    if (isGridless || Math.max(this.width, this.height) <= 1) return [{ x: width / 2, y: height / 2 }];
    const turned = sizeX > size;
    const [along, lines] = (turned ? [this.height, this.width] : [this.width, this.height]).map(Math.ceil) as [
      number,
      number,
    ];
    const spaces = Array.from({ length: lines }, (_, line) => {
      const shorter = isSquare ? 0 : Math.min(Math.abs(line - ((lines - 1) >> 1)), along - 1);
      const across = isSquare ? (line + 0.5) * size : (line * 0.75 + 0.5) * Math.max(sizeX, sizeY);
      const steps = Array.from({ length: along - shorter }, (__, step) => (step + 0.5 + shorter / 2) * size);
      return steps.map((step) => (turned ? { x: across, y: step } : { x: step, y: across }));
    });
    return spaces.flat() as [Point, ...Point[]];
  }

  /** Not in Foundry. The point that snaps to the middle of a space when the token is at `position`. */
  _anchor(position: Point): Point {
    const [{ x, y }] = this._spaces();
    return { x: position.x + x, y: position.y + y };
  }

  /** Not in Foundry. The position that puts the anchor in that space. */
  _positionAt(offset: Offset): Point {
    const [centre, inset] = [this.parent.grid.getCenterPoint(offset), this._spaces()[0]];
    return { x: Math.round(centre.x - inset.x), y: Math.round(centre.y - inset.y) };
  }
}
