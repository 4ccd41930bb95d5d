import type { Document } from "../../documents/document.ts";
import { h, icon } from "../dom.ts";
import { openSheet } from "../sheets/registry.ts";
import { setDragData } from "../ux/drag-drop.ts";

const nameOf = (entry: Document): string => String(entry._source.name);

/** Documents by name. Each opens on a click, can be dragged, and has the buttons that `controls` gives it. */
export function entryList<D extends Document>(
  entries: D[],
  controls: (entry: D, name: string) => (HTMLElement | false)[],
): HTMLElement {
  if (entries.length === 0) return h("p", { class: "hint" }, "Nothing here yet.");
  const rows = entries
    .toSorted((a, b) => nameOf(a).localeCompare(nameOf(b)))
    .map((entry) => {
      const { img } = entry._source;
      const picture =
        typeof img === "string" ? h("img", { src: img, alt: "", draggable: "false" }) : icon("fa-solid fa-book-open");
      const ondragstart = (event: DragEvent): void => setDragData(event, entry.toDragData());
      const open = { type: "button", class: "entry-name", draggable: "true", onclick: () => openSheet(entry) };
      return h(
        "li",
        { class: "directory-item", "data-entry-id": entry.id, ondragstart },
        h("button", open, picture, h("span", {}, nameOf(entry))),
        ...controls(entry, nameOf(entry)),
      );
    });
  return h("ul", { class: "directory-list plain" }, ...rows);
}
