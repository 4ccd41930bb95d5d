import type { Cell, MapData, Place } from "../../../src/rules/map/data.ts";
import { CELL, inPixels, isOpen, wallsOf, type Plan } from "./plan.ts";

/** The map as the rules would read it from the Scene. */
export function mapDataOf(plan: Plan): MapData {
  const { columns, rows } = plan;
  return {
    layout: "square",
    columns,
    rows,
    diagonals: "equidistant",
    distance: 1,
    units: "sq",
    cellSize: CELL,
    origin: { x: CELL / 2, y: CELL / 2 },
    area: { x: 0, y: 0, width: columns * CELL, height: rows * CELL },
    walls: wallsOf(plan).map(({ ends, kind }) => ({
      ends: inPixels(ends),
      stopsMovement: true,
      stopsSight: kind === "low" ? "none" : "normal",
    })),
  };
}

export function cellsOf(columns: number, rows: number, from: Cell = { column: 0, row: 0 }): Cell[] {
  return Array.from({ length: columns * rows }, (_, index) => ({
    column: from.column + (index % columns),
    row: from.row + Math.floor(index / columns),
  }));
}

/** Gives out places on a map: each is the one that is asked for, or else the nearest with room. */
function placer(plan: Plan): (wanted: Cell, size: number) => Place {
  const taken = new Set<string>();
  const key = ({ column, row }: Cell): string => `${column},${row}`;
  return (wanted, size) => {
    const away = ({ column, row }: Cell): number => Math.hypot(column - wanted.column, row - wanted.row);
    const cell = cellsOf(plan.columns, plan.rows)
      .sort((a, b) => away(a) - away(b))
      .find((corner) => cellsOf(size, size, corner).every((part) => isOpen(plan, part) && !taken.has(key(part))));
    if (!cell) throw new Error(`${plan.name} has no room left for a token of size ${size}.`);
    for (const part of cellsOf(size, size, cell)) taken.add(key(part));
    return { ...cell, size };
  };
}

export type Placed<Member> = Member & { place: Place };

/** Puts each side on the plan's cells for it, in order. Anyone more stands as near as there is room. */
export function lineUp<Member extends { size?: number }>(
  plan: Plan,
  party: Member[],
  foes: Member[],
): [party: Placed<Member>[], foes: Placed<Member>[]] {
  const place = placer(plan);
  const placed = (members: Member[], cells: Cell[]): Placed<Member>[] =>
    members.map((member, index) => ({
      ...member,
      place: place(cells[index % cells.length] as Cell, member.size ?? 1),
    }));
  return [placed(party, plan.party), placed(foes, plan.foes)];
}
