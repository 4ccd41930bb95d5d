import type { JournalEntry } from "../../documents/index.ts";
import { CONST } from "../../seat.ts";
import type { Data } from "../../utils.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { RenderOptions } from "../api/options.ts";
import { replaceKeepingFocus } from "../api/plain-application.ts";
import { cleanHTML, h, textAt, withHTML } from "../dom.ts";
import { enrichHTML } from "../ux/text-editor.ts";

/** Reads a journal one page at a time. */
export class JournalEntrySheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    tag: "div",
    classes: ["journal-sheet"],
    viewPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER,
    window: { icon: "fa-solid fa-book-open", resizable: true },
    position: { width: 760, height: 600 },
  };

  #pageId: string | undefined;

  override async _renderHTML(_context: Data, options: RenderOptions): Promise<Node[]> {
    const entry = this.document as JournalEntry;
    const pages = entry.pages.contents.sort((a, b) => Number(a._source.sort) - Number(b._source.sort));
    this.#pageId = options.pageId ?? this.#pageId;
    const page = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    const links = pages.map(({ id, name }) => {
      const onclick = (): unknown => this.render({ pageId: id });
      return h("button", { type: "button", "aria-current": id === page?.id && "page", onclick }, name);
    });
    const text = cleanHTML(textAt(page?._source, "text.content"));
    const body = withHTML(
      h("div", { class: "journal-page-content" }),
      await enrichHTML(text, { secrets: entry.isOwner }),
    );
    return [
      h("nav", { "aria-label": "Pages" }, ...links),
      h("article", { class: "journal-entry-page", tabindex: 0 }, h("h2", {}, page?.name ?? "No pages"), body),
    ];
  }

  override _replaceHTML(nodes: Node[], content: HTMLElement): void {
    replaceKeepingFocus(content, nodes);
  }

  override async _onRender(_context: Data, { anchor }: RenderOptions): Promise<void> {
    // A page that its reader cannot edit has its form controls disabled.
    for (const control of this.element.querySelectorAll(".journal-page-content :is(button, input, select, textarea)")) {
      control.toggleAttribute("disabled", !this.isEditable);
    }
    const slug = (heading: Element): string => heading.textContent.trim().toLowerCase().replace(/\s+/g, "-");
    const headings = this.element.querySelectorAll(".journal-page-content :is(h1, h2, h3, h4)");
    [...headings].find((heading) => slug(heading) === anchor)?.scrollIntoView();
  }
}
