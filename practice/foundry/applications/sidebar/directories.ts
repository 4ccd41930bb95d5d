import type { Document } from "../../documents/document.ts";
import { type Actor, getDocumentClass } from "../../documents/index.ts";
import { CONFIG, game } from "../../seat.ts";
import { type Data, getProperty } from "../../utils.ts";
import { DialogV2 } from "../api/dialog.ts";
import type { RenderOptions } from "../api/options.ts";
import { replaceKeepingFocus } from "../api/plain-application.ts";
import { attempt, h, iconButton, textButton } from "../dom.ts";
import { placeToken } from "../map/token-jobs.ts";
import { openSheet } from "../sheets/registry.ts";
import { SettingsConfig } from "../ui/settings-config.ts";
import { CompendiumWindow } from "./compendium.ts";
import { addToEncounter } from "./encounter.ts";
import { entryList } from "./entry-list.ts";
import { chooseOwners } from "./ownership.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

/** `data.type` is the type that is chosen at first. */
export async function createDialog(
  documentName: "Actor" | "Item",
  data: { type?: unknown },
): Promise<Document | undefined> {
  const types = Object.keys(CONFIG[documentName].dataModels).map((type) =>
    h("option", { value: type, selected: type === data.type }, game.i18n.localize(`TYPES.${documentName}.${type}`)),
  );
  const content = h(
    "div",
    {},
    h("label", {}, "Name", h("input", { name: "name", autofocus: true })),
    h("label", {}, "Type", h("select", { name: "type" }, ...types)),
  );
  const answer = await DialogV2.input({ window: { title: `Create ${documentName.toLowerCase()}` }, content });
  if (!answer) return undefined;
  const name = String(getProperty(answer, "name")).trim() || `New ${documentName.toLowerCase()}`;
  const created = await getDocumentClass(documentName).create({ name, type: getProperty(answer, "type") });
  if (created) await openSheet(created);
  return created;
}

function deleteButton(entry: Document, name: string): HTMLElement | false {
  const onclick = async (): Promise<void> => {
    const content = h("div", {}, h("p", {}, `Delete ${name}? This cannot be undone.`));
    if (await DialogV2.confirm({ window: { title: "Delete" }, content })) await entry.delete();
  };
  return game.user.isGM && iconButton("trash", `Delete ${name}`, { onclick });
}

/** A tab built in code. It is drawn only while someone can see it. */
class PlainTab extends AbstractSidebarTab {
  override _canRender({ isFirstRender }: RenderOptions): boolean {
    return Boolean(isFirstRender) || this.active || this.isPopout;
  }

  override _onActivate(): void {
    void this.render();
  }

  override _replaceHTML(nodes: (Node | false)[], content: HTMLElement): void {
    replaceKeepingFocus(
      content,
      nodes.filter((node) => node !== false),
    );
  }

  /** The heading, the GM's create button and the documents this user may see. */
  _directory<D extends Document>(
    name: "Actor" | "Item",
    entries: D[],
    extra: (entry: D, name: string) => HTMLElement[],
  ): unknown[] {
    const visible = entries.filter((entry) => entry.testUserPermission(game.user, "LIMITED"));
    return [
      h("h2", {}, this.title),
      game.user.isGM &&
        textButton("plus", `Create ${name.toLowerCase()}`, () =>
          attempt(() => (getDocumentClass(name) as typeof Actor).createDialog()),
        ),
      entryList(visible, (entry, label) => [...extra(entry, label), deleteButton(entry, label)]),
    ];
  }
}

export class ActorDirectory extends PlainTab {
  static override tabName = "actors";
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"], window: { title: "Actors" } };

  override async _onFirstRender(): Promise<void> {
    if (!this.isPopout) game.actors.apps.push(this);
  }

  override async _renderHTML(): Promise<unknown[]> {
    const jobs = (actor: Actor, name: string): HTMLElement[] => {
      const job = (icon: string, label: string, run: (actor: Actor) => unknown): HTMLElement =>
        iconButton(icon, label, { onclick: () => attempt(() => run(actor)) });
      if (!game.user.isGM) return [];
      return [
        job("shield-halved", `Add ${name} to the encounter`, addToEncounter),
        job("location-dot", `Place ${name} on the map`, placeToken),
        job("user-plus", `Give ${name} to a player`, chooseOwners),
      ];
    };
    return this._directory("Actor", game.actors.contents, jobs);
  }
}

export class ItemDirectory extends PlainTab {
  static override tabName = "items";
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"], window: { title: "Items" } };

  override async _onFirstRender(): Promise<void> {
    if (!this.isPopout) game.items.apps.push(this);
  }

  override async _renderHTML(): Promise<unknown[]> {
    return this._directory("Item", game.items.contents, () => []);
  }
}

export class JournalDirectory extends PlainTab {
  static override tabName = "journal";
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"], window: { title: "Journal" } };

  override async _onFirstRender(): Promise<void> {
    if (!this.isPopout) game.journal.apps.push(this);
  }

  override async _renderHTML(): Promise<unknown[]> {
    const readable = game.journal.filter((entry) => entry.testUserPermission(game.user, "OBSERVER"));
    return [h("h2", {}, this.title), entryList(readable, (entry, name) => [deleteButton(entry, name)])];
  }
}

export class CompendiumDirectory extends PlainTab {
  static override tabName = "compendium";
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"], window: { title: "Compendia" } };

  #windows = game.packs.filter((pack) => pack.visible).map((pack) => new CompendiumWindow({ pack }));

  override async _renderHTML(): Promise<unknown[]> {
    const buttons = this.#windows.map((window) => textButton("book-atlas", window.title, () => window.render(true)));
    return [h("h2", {}, this.title), ...buttons];
  }
}

export class SettingsTab extends PlainTab {
  static override tabName = "settings";
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"], window: { title: "Settings" } };

  #config = new SettingsConfig();

  override async _renderHTML(): Promise<unknown[]> {
    const { title, version } = game.system;
    return [
      h("h2", {}, this.title),
      textButton("gears", "Game settings", () => this.#config.render(true)),
      h("p", { class: "hint" }, `${title} ${version}, on a stand-in for Foundry v${game.release.generation}.`),
    ];
  }
}
