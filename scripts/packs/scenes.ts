import type { SceneFlags } from "../../src/foundry/packs.ts";
import manifest from "../../system.json" with { type: "json" };
import { FRIENDLY, type PackActor } from "./actors.ts";
import { drawMap } from "./maps/picture.ts";
import { lineUp } from "./maps/places.ts";
import { CELL, gamePlans, inPixels, wallsOf, type Plan, type Wall } from "./maps/plan.ts";
import { type PackDocument, slugOf, stableId, STATS, systemUrl } from "./source.ts";

export const MAPS_FOLDER = "assets/maps";

/** The fields in which each kind differs from Foundry's plain wall. */
const WALL_FIELDS: Record<Wall["kind"], Record<string, number>> = {
  tall: {},
  low: { sight: 0, light: 0, sound: 0 },
  door: { door: 1 },
};

const pictureFile = ({ name }: Plan): string => `${MAPS_FOLDER}/${slugOf(name)}.svg`;

/** Each of a game's maps as SVG, with its file in the built system. */
export function mapPictures(game: string): [file: string, picture: string][] {
  const { sample, adventure } = gamePlans(game);
  return [sample, ...adventure].map((plan) => [pictureFile(plan), drawMap(plan)]);
}

/** Several of one kind are numbered, as Foundry would number them. */
function startingTokens(plan: Plan, party: PackActor[], foes: PackActor[]): SceneFlags["tokens"] {
  const sized = (actors: PackActor[]): (PackActor & { size: number })[] =>
    actors.map((actor) => ({ ...actor, size: actor.prototypeToken.width }));
  const everyone = lineUp(plan, sized(party), sized(foes)).flat();
  return everyone.map((member) => {
    const { _id: actorId, name, place } = member;
    const alike = everyone.filter((other) => other.name === name);
    const numbered = alike.length > 1 ? `${name} (${alike.indexOf(member) + 1})` : name;
    return { actorId, name: numbered, x: place.column * CELL, y: place.row * CELL };
  });
}

/** In v13's form, which v14 migrates. It has no tokens, since they need actors in the world: a flag says where they go. */
function sceneOf(plan: Plan, flags: SceneFlags): PackDocument {
  const _id = stableId(flags.game, "scenes", plan.name);
  const picture = systemUrl(pictureFile(plan));
  const walls = wallsOf(plan).map(({ ends, kind }) => {
    const id = stableId(_id, "walls", ends.join());
    return { _id: id, _key: `!scenes.walls!${_id}.${id}`, c: inPixels(ends), ...WALL_FIELDS[kind] };
  });
  return {
    _id,
    _key: `!scenes!${_id}`,
    name: plan.name,
    width: plan.columns * CELL,
    height: plan.rows * CELL,
    padding: 0,
    background: { src: picture },
    backgroundColor: "#17151f",
    thumb: picture,
    grid: { type: manifest.grid.type, size: CELL, distance: manifest.grid.distance, units: manifest.grid.units },
    tokenVision: false,
    walls,
    flags: { [manifest.id]: flags },
    _stats: STATS,
  };
}

export function namedIn<Named extends { name: string }>(list: readonly Named[], name: string | undefined): Named {
  const found = list.find((entry) => entry.name === name);
  if (!found) throw new Error(`An adventure names "${name}", which is not in its game's compendia.`);
  return found;
}

export function gameScenes(game: string, actors: PackActor[]): PackDocument[] {
  const { sample, adventure } = gamePlans(game);
  const party = actors.filter(({ prototypeToken }) => prototypeToken.disposition === FRIENDLY);
  const foes = actors.filter((actor) => !party.includes(actor));
  const sampled = (side: PackActor[]): PackActor[] => side.filter(({ flags }) => flags[manifest.id]?.sample);
  return [
    sceneOf(sample, { game, part: 0, tokens: startingTokens(sample, sampled(party), sampled(foes)) }),
    ...adventure.map((plan, index) => {
      const met = plan.foes.map(({ name }) => namedIn(foes, name));
      return sceneOf(plan, { game, part: index + 1, tokens: startingTokens(plan, party, met) });
    }),
  ];
}
