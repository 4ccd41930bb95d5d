import { notify, t } from "../../foundry/text.ts";
import type { SheetRules } from "../../rules/character.ts";
import { trackIds } from "./schema.ts";

/** A new actor's prototype token. What a player makes or owns is their character; anything else starts as a foe. */
export function tokenDefaults(sheet: SheetRules, isPlayers: boolean): Actor.CreateData["prototypeToken"] & {} {
  const [first = null, second = null] = trackIds(sheet);
  return {
    bar1: { attribute: first },
    bar2: { attribute: second },
    displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
    ...(isPlayers && { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY }),
  };
}

function sheetOf(actor: Actor.Implementation): Pick<Actor.Source, "system" | "items" | "effects"> {
  const { system, items, effects } = actor.toObject();
  return { system, items, effects };
}

function isFighting({ id }: TokenDocument.Implementation): boolean {
  return game.combats.some(({ started, combatants }) => started && combatants.some(({ tokenId }) => tokenId === id));
}

/** Makes the actor's sheet the same as its token's. */
async function adopt(actor: Actor.Implementation, from: Actor.Implementation): Promise<void> {
  const kept = sheetOf(from);
  const gone = (name: "items" | "effects"): string[] =>
    actor[name].contents.flatMap(({ id }) => (id && !from[name].has(id) ? id : []));
  const [items, effects] = [gone("items"), gone("effects")];
  await actor.update(kept as Actor.UpdateData);
  if (items.length) await actor.deleteEmbeddedDocuments("Item", items);
  if (effects.length) await actor.deleteEmbeddedDocuments("ActiveEffect", effects);
}

/**
 * Links a character that a player has just been given to its tokens. Several copies on one scene are a
 * band, and stay apart. So does a token whose link would lose its own wounds, or its fight's undo.
 */
export async function linkCharacter(actor: Actor.Implementation): Promise<void> {
  const byScene = game.scenes.map(({ tokens }) =>
    tokens.filter((token) => token.actorId === actor.id && !token.actorLink),
  );
  if (byScene.some((tokens) => tokens.length > 1)) return;
  const tokens = byScene.flat();
  const base = JSON.stringify(sheetOf(actor));
  const changed = tokens.filter((token) => token.actor && JSON.stringify(sheetOf(token.actor)) !== base);
  const apart = tokens.filter((token) => isFighting(token) || (changed.length > 1 && changed.includes(token)));
  const [own] = changed.filter((token) => !apart.includes(token));
  if (own?.actor) await adopt(actor, own.actor);
  await actor.update({ prototypeToken: { actorLink: true } });
  for (const token of tokens) {
    if (apart.includes(token))
      notify("warn", t("sheet.leftUnlinked", { name: token.name, scene: token.parent?.name ?? "" }));
    else await token.update({ actorLink: true });
  }
}
