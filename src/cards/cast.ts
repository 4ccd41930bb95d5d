import type { Line } from "../rules/engine/events.ts";
import type { Card, CastEntry } from "./schema.ts";

/** Someone as the players know them: an actor's own name and picture may give a disguise away. */
export interface Appearance {
  id: string;
  name: string;
  hidden: boolean;
  actor: Actor.Implementation;
  token: TokenDocument.Implementation | null | undefined;
}

const VIDEO = /\.(webm|mp4|m4v|ogv)(\?|$)/i;

function castEntry({ name, hidden, actor, token }: Appearance): CastEntry {
  const speaker = { alias: name, actor: actor.id, token: token?.id ?? null, scene: token?.parent?.id ?? null };
  const img = token ? token.texture.src : actor.img;
  return { uuid: actor.uuid, hidden, speaker, img: img && !VIDEO.test(img) ? img : undefined };
}

/** A card's cast, with the art of the items that its lines name. */
export function castOf(appearances: readonly Appearance[], lines: readonly Line[] = []): Card["cast"] {
  const actors = new Map(appearances.map(({ id, actor }) => [id, actor]));
  const cast = Object.fromEntries(appearances.map((one) => [one.id, castEntry(one)]));
  for (const { by, item: id = "" } of lines) {
    const [entry, item] = [cast[by], actors.get(by)?.items.get(id)];
    if (entry && item?.img) (entry.items ??= {})[id] = { name: item.name, img: item.img };
  }
  return cast;
}

export function appearanceInFight(combatant: Combatant.Implementation | undefined): Appearance[] {
  if (!combatant?.actor) return [];
  const { id, name, hidden, actor, token } = combatant;
  return [{ id: id ?? "", name: name || actor.name, hidden, actor, token }];
}

const allHidden = (places: { hidden: boolean }[]): boolean => places.length > 0 && places.every(({ hidden }) => hidden);

/**
 * Tells how actors appear outside a fight, where they go by their UUIDs. It reads the trackers and the scenes once, so
 * use one for a whole list, and do not keep it.
 */
export function appearanceFinder(): (actor: Actor.Implementation) => Appearance {
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  const byActor = Map.groupBy(combatants, ({ actor }) => actor);
  const byActorId = Map.groupBy(combatants, ({ actorId }) => actorId);
  // An actor's tokens are those on the scene in view, or else on the players' scene.
  const scenes = [game.scenes.viewed, game.scenes.active].map((scene) =>
    Map.groupBy(scene?.tokens.contents ?? [], ({ actorId }) => actorId),
  );
  const { combat } = game;

  return (actor) => {
    const own = byActor.get(actor) ?? [];
    // One from the sidebar also stands for its unlinked tokens.
    const places = actor.isToken ? own : (byActorId.get(actor.id) ?? []);
    const tokens = actor.token ? [actor.token] : (scenes.find((scene) => scene.has(actor.id))?.get(actor.id) ?? []);
    const hidden = allHidden(tokens) || allHidden(places) || own.some((place) => place.hidden);
    const shown = tokens.toSorted((a, b) => Number(a.hidden) - Number(b.hidden));
    // Unlinked copies do not stand for the actor in the sidebar, unless they all go by another name.
    const disguised = !tokens.some(({ name }) => name.includes(actor.name));
    const token = shown.find((one) => one.actor === actor) ?? (disguised ? shown[0] : undefined);
    const fighting = own.find(({ parent }) => parent === combat);
    return { id: actor.uuid, name: fighting?.name || token?.name || actor.name, hidden, actor, token };
  };
}

export function appearanceOf(actor: Actor.Implementation): Appearance {
  return appearanceFinder()(actor);
}

/** A card from outside a fight, whose lines name `actors` by their appearances. */
export function actorsCard(gameId: string, lines: Line[], actors: readonly Actor.Implementation[]): Card {
  return { game: gameId, lines, cast: castOf(actors.map(appearanceFinder()), lines) };
}
