import { readFileSync } from "node:fs";
import path from "node:path";
import { Marked } from "marked";
import manifest from "../../system.json" with { type: "json" };
import { ROOT } from "../paths.ts";
import { type PackDocument, stableId, STATS, systemUrl } from "./source.ts";

const JOURNAL_ID = "pinKeepPoolRules";
/** In the journal's order. Any other page of the manual that these lead to comes after them. */
const FIRST_PAGES = ["first-fight", "reference/pin", "reference/keep", "reference/pool", "pin", "keep", "pool", "gm"];
const HTML_FORMAT = 1;
const WEB_ADDRESS = /^[a-z]+:/i;

interface RenderedPage {
  title: string;
  html: string;
  /** The files that the page shows, from the root of the repository. */
  images: string[];
  /** The pages of the manual that it links to. */
  links: string[];
}

function pageId(page: string): string {
  return stableId("rules", page);
}

/** The page of the manual that a link leads to, if it is one. */
function linkedPage(from: string, file: string): string | undefined {
  if (!file) return from;
  const target = path.posix.join(path.posix.dirname(from), file);
  return target.endsWith(".md") && !target.startsWith("..") ? target.replace(/\.md$/, "") : undefined;
}

function contentLink(page: string, heading: string | undefined, words: string): string {
  const uuid = `Compendium.${manifest.id}.rules.JournalEntry.${JOURNAL_ID}.JournalEntryPage.${pageId(page)}`;
  // Foundry finds a content link only within one text node, so the label can hold no markup.
  return `@UUID[${uuid}${heading ? `#${heading}` : ""}]{${words.replace(/<[^>]*>/g, "")}}`;
}

export function renderPage(page: string, markdown: string): RenderedPage {
  const [heading = "", title = page] = /^# (.+)$/m.exec(markdown) ?? [];
  const images: string[] = [];
  const links: string[] = [];
  const renderer = new Marked({
    renderer: {
      link({ href, tokens }) {
        if (WEB_ADDRESS.test(href)) return false;
        const [file = "", section] = href.split("#");
        const [target, words] = [linkedPage(page, file), this.parser.parseInline(tokens)];
        // The repository's other files are not in Foundry, so only the words stay.
        if (!target) return words;
        links.push(target);
        return contentLink(target, section, words);
      },
    },
  });
  const html = renderer
    .parse(markdown.replace(heading, ""), { async: false })
    .replace(/(?<=<img [^>]*src=")[^"]+/g, (source) => {
      if (WEB_ADDRESS.test(source)) return source;
      const file = path.posix.join("docs", path.posix.dirname(page), source);
      images.push(decodeURI(file));
      return systemUrl(file);
    })
    // Splitting the text keeps Foundry from turning an example, such as [[/r 4k2]], into the thing itself.
    .replace(/<code.*?<\/code>/gs, (code) => code.replaceAll("[", "<span>[</span>"));
  return { title: title.trim(), html, images, links };
}

function renderPages(): (RenderedPage & { page: string })[] {
  const wanted = new Set(FIRST_PAGES);
  // A set's iterator also visits what is added on the way.
  return Array.from(wanted.values(), (page) => {
    const rendered = renderPage(page, readFileSync(path.join(ROOT, "docs", `${page}.md`), "utf8"));
    for (const link of rendered.links) wanted.add(link);
    return { page, ...rendered };
  });
}

export function journalImages(): string[] {
  return renderPages().flatMap(({ images }) => images);
}

interface Page {
  id: string;
  name: string;
  html: string;
  flags?: Record<string, unknown>;
}

export function journalOf(_id: string, name: string, pages: Page[]): PackDocument {
  const stored = pages.map(({ id, html, ...page }, sort) => ({
    _id: id,
    _key: `!journal.pages!${_id}.${id}`,
    ...page,
    type: "text",
    title: { show: true, level: 1 },
    text: { format: HTML_FORMAT, content: html },
    sort,
    _stats: STATS,
  }));
  return { _id, _key: `!journal!${_id}`, name, pages: stored, _stats: STATS };
}

export function rulesJournal(): PackDocument {
  const pages = renderPages().map(({ page, title, html }) => ({
    id: pageId(page),
    name: title,
    html,
    flags: { [manifest.id]: { page } },
  }));
  return journalOf(JOURNAL_ID, manifest.title, pages);
}
