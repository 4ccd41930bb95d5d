import type { Document } from "../../documents/document.ts";
import { strict, ui } from "../../seat.ts";
import type { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { RenderOptions } from "../api/options.ts";

interface Registration {
  documentName: string;
  Sheet: typeof DocumentSheetV2;
  types?: string[];
}

const registered: Registration[] = [];
const sheets = new WeakMap<Document, DocumentSheetV2>();

export const DocumentSheetConfig = strict(
  {
    registerSheet(
      { documentName }: { documentName: string },
      _scope: string,
      Sheet: typeof DocumentSheetV2,
      { types, makeDefault }: { types?: string[]; makeDefault?: boolean } = {},
    ): void {
      registered[makeDefault ? "unshift" : "push"]({ documentName, Sheet, types });
    },
  },
  "DocumentSheetConfig",
);

export function sheetFor(document: Document): DocumentSheetV2 | null {
  const { Sheet } =
    registered.find(
      ({ documentName, types }) =>
        documentName === document.documentName && (types?.includes(String(document._source.type)) ?? true),
    ) ?? {};
  if (Sheet && sheets.get(document)?.constructor !== Sheet) sheets.set(document, new Sheet({ document }));
  return sheets.get(document) ?? null;
}

/** Opens a document as a click on its link does: a page opens inside its journal. */
export async function openSheet(document: Document, options: RenderOptions = {}): Promise<unknown> {
  if (document.documentName === "JournalEntryPage" && document.parent) {
    return openSheet(document.parent, { ...options, pageId: document.id });
  }
  const sheet = sheetFor(document);
  return sheet ? sheet.render({ ...options, force: true }) : ui.notifications.warn("This document has no sheet.");
}
