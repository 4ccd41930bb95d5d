import { gameName } from "../../data/items/fit.ts";
import { text } from "../../foundry/text.ts";
import type { GameBasics } from "../../rules/engine/rule-set.ts";

type Tab = foundry.applications.api.ApplicationV2.Tab;

/** What the frame of every sheet draws: the picture, the name and the tabs. */
export interface SheetContext {
  /** Starts the id of every control, since a document's sheets may be open side by side. */
  uid: string;
  name: string;
  img: string | null | undefined;
  /** The viewer may see only the name and the picture. */
  limited?: boolean;
  editable: boolean;
  /** The name and the picture can be changed now. */
  picking?: boolean;
  isNewer?: boolean;
  kind?: string;
  game?: GameBadge | undefined;
  tabs?: Record<string, Tab>;
  prose?: Prose;
}

export interface GameBadge {
  id: string;
  name: string;
  icon: string;
}

export interface Prose {
  path: string;
  label: string;
  source: string;
  enriched: string;
}

export function gameBadge({ id, icon }: GameBasics): GameBadge {
  return { id, icon, name: text(gameName(id)) };
}

export async function proseContext(
  document: Actor.Implementation | Item.Implementation,
  path: string,
  label: string,
): Promise<Prose> {
  const source = String(foundry.utils.getProperty(document, path));
  const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(source, {
    secrets: document.isOwner,
    rollData: (document instanceof Item ? document.actor : document)?.getRollData(),
    relativeTo: document,
  });
  return { path, label, source, enriched };
}
