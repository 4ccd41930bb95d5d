import type { Document } from "../../documents/document.ts";
import { worldCollection } from "../../documents/registry.ts";
import type { CompendiumCollection } from "../../packs.ts";
import { game, ui } from "../../seat.ts";
import { type Data, escapeHTML } from "../../utils.ts";
import type { Options } from "../api/options.ts";
import { PlainApplication } from "../api/plain-application.ts";
import { attempt, iconButton, translate } from "../dom.ts";
import { entryList } from "./entry-list.ts";

export class CompendiumWindow extends PlainApplication {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["directory"],
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
    position: { width: 300, height: 480, left: 8, top: 48 },
  };

  declare readonly options: Options & { pack: CompendiumCollection };

  override get title(): string {
    return translate(this.options.pack.title);
  }

  override async _renderHTML(): Promise<Node[]> {
    const importButton = (entry: Document, name: string): HTMLElement | false =>
      game.user.isGM &&
      iconButton("download", `Import ${name}`, { onclick: () => attempt(() => this.#import(entry, name)) });
    return [entryList(await this.options.pack.getDocuments(), (entry, name) => [importButton(entry, name)])];
  }

  async #import({ documentName, id }: Document, name: string): Promise<void> {
    await worldCollection(documentName).importFromCompendium(this.options.pack, id);
    ui.notifications.success(`Imported ${escapeHTML(name)}.`);
  }
}
