import type { Actor, Item } from "../../documents/index.ts";
import type { Data } from "../../utils.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";

export class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item(): Item {
    return this.document as Item;
  }

  get actor(): Actor | null {
    return this.item.actor;
  }
}
