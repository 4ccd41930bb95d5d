import { postRequest, requestLabel, rollRequested } from "../actions/request.ts";
import type { CheckRequest } from "../cards/card.ts";
import { explainingRefusals, t } from "../foundry/text.ts";
import { isRepeatClick } from "./choices.ts";

/** `@Check[Dexterity 15]{Leap the gap}`: a rating or skill, an optional target number, an optional label. */
const PATTERN = /@Check\[([^\]]{1,120})\](?:\{([^}]{1,200})\})?/gi;

function readRequest(typed: string): CheckRequest {
  const plain = typed.normalize("NFKC").trim();
  const [, name, number] = /^(.+?)[\s,|]+(?:(?:vs\.?|against)\s+)?(\d{1,4})$/i.exec(plain) ?? [];
  return name ? { name, targetNumber: Number(number) } : { name: plain };
}

function button(icon: string, label: string, className: string): HTMLButtonElement {
  const element = Object.assign(document.createElement("button"), { type: "button", className });
  element.append(Object.assign(document.createElement("i"), { className: `fa-solid fa-${icon}`, inert: true }), label);
  return element;
}

async function drawLink([, typed = "", label]: RegExpMatchArray): Promise<HTMLElement> {
  const link = Object.assign(document.createElement("span"), { className: "pkp pkp-check-link" });
  link.dataset.check = typed;
  link.append(button("dice-d6", label ?? requestLabel(readRequest(typed)), "pkp-button"));
  if (game.user.isGM) {
    const post = button("comment", "", "pkp-button icon");
    post.ariaLabel = post.dataset.tooltipText = t("request.post");
    link.append(post);
  }
  return link;
}

/** Assigned, not added, since this runs each time the link is attached. */
function onPress(control: HTMLElement | undefined, action: (event: MouseEvent) => Promise<void>): void {
  if (!control) return;
  control.onclick = (event) => {
    if (!isRepeatClick(event)) void explainingRefusals(() => action(event));
  };
}

function listenOnLink(element: HTMLElement): void {
  const request = readRequest(element.querySelector<HTMLElement>("[data-check]")?.dataset.check ?? "");
  const [roll, post] = element.querySelectorAll("button");
  onPress(roll, ({ shiftKey }) => rollRequested(request, { skipDialog: shiftKey }));
  onPress(post, () => postRequest(request.name, request.targetNumber));
}

export function registerCheckLinks(): void {
  const enricher = { id: "pkp-check", pattern: PATTERN, enricher: drawLink, onRender: listenOnLink };
  CONFIG.TextEditor.enrichers.push(enricher);
}
