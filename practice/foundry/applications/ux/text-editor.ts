import { Roll } from "../../dice/index.ts";
import { fromUuid } from "../../documents/uuid.ts";
import { CONFIG, strict } from "../../seat.ts";
import type { Data } from "../../utils.ts";
import { matchRollCommand } from "../chat/commands.ts";
import { h, icon, withHTML } from "../dom.ts";
import { getDragEventData } from "./drag-drop.ts";

interface EnrichOptions {
  secrets?: boolean;
  documents?: boolean;
  rolls?: boolean;
  custom?: boolean;
  rollData?: Data | (() => Data);
}

type Replacer = (match: RegExpExecArray, options: EnrichOptions) => Promise<HTMLElement | null> | HTMLElement | null;

export interface Enricher {
  pattern: RegExp;
  enricher: Replacer;
  id?: string;
  onRender?: (element: HTMLElement) => void;
}

const LINK = /@UUID\[([^#\]]+)(?:#([^\]]+))?](?:{([^}]+)})?/g;
const INLINE_ROLL = /\[\[(.+?]?)]](?!])(?:{([^}]+)})?/g;

async function contentLink([, uuid = "", hash, label]: RegExpExecArray): Promise<HTMLElement> {
  const target = await fromUuid(uuid);
  if (!target) return h("a", { class: "content-link broken" }, icon("fa-solid fa-link-slash"), label ?? uuid);
  const data = { "data-link": true, "data-uuid": target.uuid, "data-type": target.documentName, "data-hash": hash };
  const attributes = { class: "content-link", draggable: "true", role: "link", tabindex: 0, ...data };
  return h("a", attributes, icon("fa-solid fa-link"), label ?? String(Reflect.get(target, "name")));
}

/** `[[/r 1d6]]` is rolled when clicked and `[[1d6]]` at once. What is not a formula stays as it was written. */
async function inlineRoll(
  [, text = "", label]: RegExpExecArray,
  { rollData }: EnrichOptions,
): Promise<HTMLElement | null> {
  const data = typeof rollData === "function" ? rollData() : (rollData ?? {});
  const die = icon("fa-solid fa-dice-d20");
  const command = matchRollCommand(text);
  if (command) {
    const formula = Roll.replaceFormulaData(command.formula, data);
    const dataset = { "data-mode": command.name, "data-formula": formula, "data-flavor": command.flavor ?? label };
    return h("a", { class: "inline-roll", role: "button", tabindex: 0, ...dataset }, die, label ?? formula);
  }
  try {
    return (await Roll.create(text, data).evaluate()).toAnchor({ label });
  } catch {
    return null;
  }
}

async function replaceText(root: HTMLElement, config: Enricher, options: EnrichOptions): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const node of nodes) {
    for (const match of [...node.data.matchAll(config.pattern)].reverse()) {
      const element = await config.enricher(match, options);
      if (!element) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(config.id && config.onRender ? wrap(element, config.id) : element);
    }
  }
}

function wrap(element: HTMLElement, id: string): HTMLElement {
  const wrapper = document.createElement("enriched-content");
  wrapper.setAttribute("enricher", id);
  wrapper.append(element);
  return wrapper;
}

export class HTMLEnrichedContentElement extends HTMLElement {
  connectedCallback(): void {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

/** Core's patterns run first, and the result is a string, so an enricher's own listeners are lost. */
export async function enrichHTML(content: string, options: EnrichOptions = {}): Promise<string> {
  const { secrets = false, documents = true, rolls = true, custom = true } = options;
  const root = withHTML(h("div"), content ?? "");
  if (!secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  if (documents) await replaceText(root, { pattern: LINK, enricher: contentLink }, options);
  if (rolls) await replaceText(root, { pattern: INLINE_ROLL, enricher: inlineRoll }, options);
  if (custom) for (const config of CONFIG.TextEditor.enrichers) await replaceText(root, config, options);
  return root.innerHTML;
}

const implementation = strict({ enrichHTML, getDragEventData }, "TextEditor.implementation");

export const TextEditor = strict({ ...implementation, implementation }, "TextEditor");
