/** A Scene as the rules' map, worked out once for each change of it. */
import { isOnLevel } from "../foundry/compat.ts";
import { BattleMap, isPlayable } from "../rules/map/battle-map.ts";
import { DIAGONALS, LAYOUTS, type Diagonals, type MapData, type WallData } from "../rules/map/data.ts";

/** By the values of `CONST.WALL_SENSE_TYPES` and `CONST.WALL_DIRECTIONS`, whose names differ in v14. */
const SIGHT: Record<number, WallData["stopsSight"]> = { 0: "none", 10: "limited", 30: "proximity", 40: "distance" };
const ONLY_FROM: Record<number, WallData["onlyFrom"]> = { 1: "left", 2: "right" };

/** For each scene, its map on each level. A scene that cannot be a map has `undefined`. */
const maps = new WeakMap<Scene.Implementation, Map<string | undefined, BattleMap | undefined>>();

function wallData({ c, move, sight, dir, threshold }: WallDocument.Implementation, pixelsPerUnit: number): WallData {
  return {
    ends: [...c],
    stopsMovement: move !== CONST.WALL_MOVEMENT_TYPES.NONE,
    stopsSight: SIGHT[sight ?? 0] ?? "normal",
    threshold: threshold.sight ? threshold.sight * pixelsPerUnit : undefined,
    onlyFrom: ONLY_FROM[dir ?? 0],
  };
}

function isOpenDoor({ door, ds }: WallDocument.Implementation): boolean {
  return door !== CONST.WALL_DOOR_TYPES.NONE && ds === CONST.WALL_DOOR_STATES.OPEN;
}

function diagonalsOf(grid: foundry.grid.BaseGrid): Diagonals {
  return (grid.isSquare ? DIAGONALS[(grid as foundry.grid.SquareGrid).diagonals] : undefined) ?? "equidistant";
}

/** Nothing, for a gridless scene. */
export function mapDataOf(scene: Scene.Implementation, level?: string): MapData | undefined {
  const { grid, dimensions } = scene;
  const layout = LAYOUTS[grid.type - 1];
  if (!layout) return undefined;
  const { columns, rows, sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = dimensions;
  const walls = scene.walls.filter((wall) => !isOpenDoor(wall) && isOnLevel(wall, level));
  return {
    layout,
    columns,
    rows,
    diagonals: diagonalsOf(grid),
    distance: grid.distance,
    units: grid.units,
    cellSize: grid.size,
    origin: grid.getCenterPoint({ i: 0, j: 0 }),
    area: { x, y, width, height },
    walls: walls.map((wall) => wallData(wall, grid.size / grid.distance)),
  };
}

/** Nothing, if the scene has no grid or is past the limits of a map. */
export function mapOfScene(scene: Scene.Implementation, level?: string): BattleMap | undefined {
  const levels = maps.get(scene) ?? new Map<string | undefined, BattleMap | undefined>();
  maps.set(scene, levels);
  if (!levels.has(level)) {
    const data = mapDataOf(scene, level);
    levels.set(level, data && isPlayable(data) ? new BattleMap(data) : undefined);
  }
  return levels.get(level);
}

/** Calls `changed` with the encounters whose map may be different now, once for all the walls of one write. */
export function watchScenes(changed: (combats: Combat.Implementation[]) => void): void {
  const stale = new Set<string | null>();
  const announce = (): void => {
    const combats = game.combats.filter(({ combatants }) => combatants.some(({ sceneId }) => stale.has(sceneId)));
    stale.clear();
    changed(combats);
  };
  const forget = (scene: Scene.Implementation | null): void => {
    if (!scene) return;
    maps.delete(scene);
    if (!stale.size) queueMicrotask(announce);
    stale.add(scene.id);
  };
  for (const change of ["create", "update", "delete"] as const) {
    Hooks.on(`${change}Scene`, (scene: Scene.Implementation) => forget(scene));
    Hooks.on(`${change}Wall`, ({ parent }: WallDocument.Implementation) => forget(parent));
  }
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: Setting.Implementation) => {
      if (key === "core.gridDiagonals") game.scenes.forEach(forget);
    });
  }
}
