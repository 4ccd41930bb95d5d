import { requestLabel } from "../cards/request-label.ts";
import type { CheckRequest } from "../cards/schema.ts";
import { explainingRefusals, t, text } from "../foundry/text.ts";
import { plainCharacters } from "../rules/text/whole-number.ts";
import { amountLabel, readAmount } from "../rules/uses/amount.ts";
import { isRepeatClick } from "./choices.ts";

/** `@Check[Dexterity 15]{Leap the gap}`, `@Damage[2d6]` or `@Heal[3]`. The label is optional. */
const PATTERN = /@(Check|Damage|Heal)\[([^\]]{1,120})\](?:\{([^}]{1,200})\})?/gi;

const ICONS = { check: "dice-d6", damage: "heart-crack", heal: "heart-pulse", post: "comment" };
type Kind = keyof typeof ICONS;

/** Reads "Dexterity 15": what to roll, and perhaps a target number. */
function readRequest(typed: string): Pick<CheckRequest, "name" | "targetNumber"> {
  const plain = plainCharacters(typed).trim();
  const [, name, number] = /^(.+?)[\s,|]+(?:(?:vs\.?|against)\s+)?(\d{1,4})$/i.exec(plain) ?? [];
  return name ? { name, targetNumber: Number(number) } : { name: plain };
}

/** An anchor, because a read-only sheet disables every button. */
function anchor(kind: Kind, label: string): HTMLAnchorElement {
  const element = Object.assign(document.createElement("a"), { className: "pkp-button", role: "button", tabIndex: 0 });
  element.dataset.kind = kind;
  element.append(
    Object.assign(document.createElement("i"), { className: `fa-solid fa-${ICONS[kind]}`, inert: true }),
    label,
  );
  return element;
}

/** Undefined if it cannot be read, so that it stays as it was typed. */
function usualLabel(kind: Kind, typed: string): string | undefined {
  if (kind === "check") return requestLabel(readRequest(typed));
  const amount = readAmount(typed);
  return amount && t(kind === "heal" ? "link.heal" : "link.damage", { amount: amountLabel(amount) });
}

async function drawLink([, word = "", typed = "", label = ""]: RegExpMatchArray): Promise<HTMLElement | null> {
  const kind = word.toLowerCase() as Kind;
  const usual = usualLabel(kind, typed);
  if (!usual) return null;
  const link = Object.assign(document.createElement("span"), { className: "pkp pkp-check-link" });
  Object.assign(link.dataset, { typed, label: label.trim() });
  const main = anchor(kind, text(label.trim()) || usual);
  if (label) main.dataset.tooltipText = usual;
  link.append(main);
  if (kind === "check" && game.user.isGM) {
    const post = anchor("post", "");
    post.classList.add("icon");
    post.ariaLabel = post.dataset.tooltipText = t("request.post");
    link.append(post);
  }
  return link;
}

async function follow(control: HTMLElement, skipDialog: boolean): Promise<unknown> {
  const { typed = "", label } = control.parentElement?.dataset ?? {};
  const { kind } = control.dataset;
  if (kind === "damage" || kind === "heal") {
    const { harmChosen } = await import("../actions/harm.ts");
    return harmChosen({ effect: kind === "heal" ? "healing" : "damage", formula: typed }, { skipDialog });
  }
  const { postRequest, rollRequested } = await import("../actions/request.ts");
  const request = { ...readRequest(typed), label };
  return kind === "post" ? postRequest(request) : rollRequested(request, { skipDialog });
}

/** The handlers are assigned, not added, since this runs each time the link is attached. */
function listenOnLink(element: HTMLElement): void {
  for (const control of element.querySelectorAll<HTMLElement>("[data-kind]")) {
    control.onclick = (event) => {
      if (!isRepeatClick(event)) void explainingRefusals(() => follow(control, event.shiftKey));
    };
    control.onkeydown = (event) => {
      if (!["Enter", " "].includes(event.key) || event.repeat) return;
      event.preventDefault();
      void explainingRefusals(() => follow(control, event.shiftKey));
    };
  }
}

export function registerLinks(): void {
  const enricher = { id: "pkp-link", pattern: PATTERN, enricher: drawLink, onRender: listenOnLink };
  CONFIG.TextEditor.enrichers.push(enricher);
}
