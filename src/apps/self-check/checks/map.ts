import { isOnLevel, movementEnded, onFirstLevelOf, pictureOf } from "../../../foundry/compat.ts";
import { mapOfScene } from "../../../map/scene.ts";
import { moveToken, placeOf, pointOf, positionOf } from "../../../map/tokens.ts";
import { GAMES } from "../../../rules/games.ts";
import type { BattleMap } from "../../../rules/map/battle-map.ts";
import { LAYOUTS, type Place } from "../../../rules/map/data.ts";
import { FighterHUD } from "../../map/hud.ts";
import { CostRuler } from "../../map/ruler.ts";
import { FighterTokenDocument } from "../../map/token-document.ts";
import { FighterToken } from "../../map/token.ts";
import { packedScenes } from "../../ready-made/stage.ts";
import type { Check } from "../check.ts";
import { expectSame, NotTried, present } from "../findings.ts";
import type { Sandbox } from "../sandbox.ts";

const SIZE = 100;
/** Well inside a new scene and its padding, on any grid. */
const START = { x: 15 * SIZE, y: 15 * SIZE };
/** Across the way east from there. */
const DOOR = { c: [18 * SIZE, 5 * SIZE, 18 * SIZE, 30 * SIZE] as [number, number, number, number] };

async function sceneWith(sandbox: Sandbox, layout: (typeof LAYOUTS)[number]): Promise<Scene.Implementation> {
  const scene = await sandbox.scene();
  await scene.update({ grid: { type: (LAYOUTS.indexOf(layout) + 1) as CONST.GRID_TYPES, size: SIZE } });
  return scene;
}

const mapNow = (scene: Scene.Implementation): BattleMap => present("Scene#grid, #dimensions", mapOfScene(scene));

async function tokenOn(scene: Scene.Implementation, size = 1): Promise<TokenDocument.Implementation> {
  const data = { ...START, width: size, height: size, hidden: true };
  const [token] = (await scene.createEmbeddedDocuments("Token", [data])) ?? [];
  return present("Token", token);
}

function addDoor(scene: Scene.Implementation): Promise<WallDocument.Implementation[] | undefined> {
  return scene.createEmbeddedDocuments("Wall", [{ ...DOOR, door: CONST.WALL_DOOR_TYPES.DOOR }]);
}

export const MAP_CHECKS: Check[] = [
  {
    id: "grids",
    async run(sandbox) {
      for (const layout of LAYOUTS) {
        const scene = await sceneWith(sandbox, layout);
        for (const [i, j] of [
          [10, 10],
          [10, 11],
          [11, 10],
          [11, 11],
        ] as const) {
          const centres = [mapNow(scene).centreOf({ column: j, row: i }), scene.grid.getCenterPoint({ i, j })];
          const [ours, cores] = centres.map(({ x, y }) => [x.toFixed(2), y.toFixed(2)]);
          expectSame(`${layout}: BaseGrid#getCenterPoint`, cores, ours);
        }
      }
    },
  },
  {
    id: "doors",
    async run(sandbox) {
      const scene = await sceneWith(sandbox, "square");
      const [door] = (await addDoor(scene)) ?? [];
      const isClear = (): boolean =>
        mapNow(scene).hasClearLine({ column: 15, row: 15, size: 1 }, { column: 20, row: 15, size: 1 });
      expectSame("WallDocument#c, #sight", isClear(), false);
      await present("Wall", door).update({ ds: CONST.WALL_DOOR_STATES.OPEN });
      expectSame("WallDocument#ds, updateWall", isClear(), true);
    },
  },
  {
    id: "tokenPlaces",
    async run(sandbox) {
      await addDoor(await sandbox.scene());
      for (const layout of LAYOUTS) {
        const scene = await sceneWith(sandbox, layout);
        for (const size of [1, 2]) {
          const token = await tokenOn(scene, size);
          const map = mapNow(scene);
          const from = present(`${layout}: TokenDocument#getOccupiedGridSpaceOffsets`, placeOf(token, map));
          const to: Place = { ...from, column: from.column + 7, row: from.row + 1 };
          await moveToken(token, [pointOf(token, map, to)], { pkp: true });
          expectSame(`${layout}: TokenDocument#move`, [from.size, placeOf(token, map)], [size, to]);
        }
      }
    },
  },
  {
    id: "checkpoint",
    async run(sandbox) {
      const token = await tokenOn(await sceneWith(sandbox, "square"));
      const end = { x: START.x + 2 * SIZE, y: START.y };
      await movementEnded(token, token.move([{ x: START.x + SIZE, y: START.y, checkpoint: true }, end]));
      expectSame("TokenDocument#movement.state", positionOf(token), end);
    },
  },
  {
    id: "stopMovement",
    async run(sandbox) {
      const token = await tokenOn(await sceneWith(sandbox, "square"));
      const end = { x: START.x + 3 * SIZE, y: START.y };
      let seen: unknown;
      const stop = async (
        ...[movement, operation]: Parameters<TokenDocument["_preUpdateMovement"]>
      ): Promise<false> => {
        const { method, chain, constrained, constrainOptions, origin, passed, pending } = movement;
        const last = [...passed.waypoints, ...pending.waypoints].at(-1);
        seen = [method, chain.length, constrained, constrainOptions.ignoreWalls, origin.x, last?.x, "pkp" in operation];
        return false;
      };
      Object.assign(token, { _preUpdateMovement: stop });
      await moveToken(token, [end], { pkp: true });
      expectSame("TokenDocument#_preUpdateMovement", seen, ["api", 0, false, true, START.x, end.x, true]);
      expectSame("TokenDocument#_preUpdateMovement: false", positionOf(token), START);
    },
  },
  {
    id: "packedScenes",
    async run({ signal }) {
      for (const { id } of GAMES) {
        for (const { scene, tokens } of await packedScenes(id)) {
          const picture = present(`${scene.name}: background.src`, pictureOf(scene));
          expectSame(picture, (await fetch(picture, { signal })).status, 200);
          present(`${scene.name}: flags`, tokens.length > 0);
          const { level } = onFirstLevelOf(scene);
          const elsewhere = scene.walls.filter((wall) => !isOnLevel(wall, level));
          expectSame(`${scene.name}: WallDocument#levels`, elsewhere.length, 0);
        }
      }
    },
  },
  {
    id: "canvasClasses",
    run() {
      const { documentClass, objectClass, rulerClass, hudClass } = CONFIG.Token;
      const overrides = [
        [documentClass, FighterTokenDocument, "_preUpdateMovement", "_shouldRecordMovementHistory"],
        [objectClass, FighterToken, "findMovementPath", "_refreshTurnMarker"],
        [rulerClass, CostRuler, "_getSegmentStyle", "_getGridHighlightStyle"],
        [hudClass, FighterHUD, "_onRender"],
      ] as const;
      for (const [configured, ours, ...methods] of overrides) {
        const cores = Object.getPrototypeOf(ours) as { name: string; prototype: Record<string, unknown> };
        present(`CONFIG.Token: ${cores.name}`, configured === ours || configured.prototype instanceof ours);
        for (const method of methods) present(`${cores.name}#${method}`, method in cores.prototype);
      }
    },
  },
  {
    id: "board",
    run() {
      if (!canvas.ready) throw new NotTried("noCanvas");
      present("#board", document.getElementById("board"));
      present(
        "Canvas#canvasCoordinatesFromClient",
        Number.isFinite(canvas.canvasCoordinatesFromClient({ x: 0, y: 0 }).x),
      );
      present("TokenLayer#hud", canvas.tokens?.hud instanceof FighterHUD);
      present("TokenLayer#turnMarkers", foundry.utils.getProperty(canvas, "tokens.turnMarkers") instanceof Set);
      present("TokenTurnMarker#draw", "draw" in foundry.canvas.placeables.tokens.TokenTurnMarker.prototype);
    },
  },
];
