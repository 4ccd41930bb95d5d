import type { Document } from "../../documents/document.ts";
import type { Actor, Item, TokenDocument } from "../../documents/index.ts";
import { fromUuid } from "../../documents/uuid.ts";
import { Hooks } from "../../hooks.ts";
import { CONST } from "../../seat.ts";
import type { Data } from "../../utils.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { RenderOptions } from "../api/options.ts";
import { DragDrop, getDragEventData, setDragData } from "../ux/drag-drop.ts";

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document as Actor;
  }

  get token(): TokenDocument | null {
    return this.actor.token;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: this._canDragStart.bind(this), drop: this._canDragDrop.bind(this) },
      callbacks: {
        dragstart: this._onDragStart.bind(this),
        dragover: this._onDragOver.bind(this),
        drop: this._onDrop.bind(this),
      },
    }).bind(this.element);
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    const item = this.actor.items.get((event.currentTarget as HTMLElement).dataset.itemId);
    if (item) setDragData(event, item.toDragData());
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data) || typeof data.uuid !== "string") return;
    const dropped = await fromUuid(data.uuid);
    if (dropped) await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: Document): Promise<unknown> {
    return dropped.documentName === "Item" ? this._onDropItem(event, dropped as Item) : null;
  }

  async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return this._onSortItem(event, item).then(() => item);
    const keepId = !this.actor.items.has(item.id);
    const [created] = await this.actor.createEmbeddedDocuments("Item", [item.toObject()], { keepId });
    return created ?? null;
  }

  async _onSortItem(event: DragEvent, item: Item): Promise<void> {
    const row = (event.target as HTMLElement).closest<HTMLElement>("[data-item-id]");
    const order = [...(row?.parentElement?.children ?? [])].flatMap(
      (sibling) => sibling.getAttribute("data-item-id") ?? [],
    );
    const place = order.indexOf(row?.dataset.itemId ?? "");
    if (place < 0 || order[place] === item.id) return;
    const sorted = order.filter((id) => id !== item.id).toSpliced(place, 0, item.id);
    await this.actor.updateEmbeddedDocuments(
      "Item",
      sorted.map((_id, index) => ({ _id, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY })),
    );
  }
}
