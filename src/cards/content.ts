import { t, text } from "../foundry/text.ts";
import { Visibility } from "../rules/engine/visibility.ts";
import { isLongRun, linesFor, nameOf, runSummary, whyFor } from "./readable.ts";
import { requestLabel } from "./request-label.ts";
import type { Card, CheckRequest } from "./schema.ts";

/** A request as a viewer may know it. */
export function requestFor(request: CheckRequest, gm: boolean): CheckRequest {
  return request.secret && !gm ? { ...request, targetNumber: undefined } : request;
}

function sentencesOf(card: Card, visibility: Visibility): string[] {
  const { request, summary, welcome } = card;
  if (welcome) return [t("welcome.text")];
  if (request) return [t("request.asked"), text(request.label ?? ""), requestLabel(requestFor(request, false))];
  if (summary) {
    const fallen = summary.fallen.flatMap(({ of }) => (visibility.sees(of) ? [nameOf(of, card, visibility)] : []));
    return [t("summary.title", { count: summary.rounds }), fallen.length ? t("summary.fell", { names: fallen }) : ""];
  }
  const lines = linesFor(card, visibility);
  if (!lines.length) return [t("card.secret")];
  if (isLongRun(lines)) return runSummary(card, lines, visibility).map((entry) => text(entry.text));
  return lines.map((line) => `${text(visibility.reveal(line.text))} ${text(whyFor(line, visibility) ?? "")}`.trim());
}

/** Core would take `[[1d6]]` or `@UUID[…]` in a name for a roll or a link, but not across an element. */
function asMarkup(words: string): string {
  return foundry.utils.escapeHTML(words).replace(/[[@]/g, "$&<span></span>");
}

/**
 * The message's `content`, for Export Chat Log and for modules: what anyone may read, or any GM if only GMs get it.
 * Being markup, it also makes core leave the rolls for us to draw.
 */
export function contentOf(card: Card, gm: boolean): string {
  const isHidden = (id: string): boolean => card.cast[id]?.hidden ?? true;
  const anyone = new Visibility({ user: "", gm, owns: () => false, observes: () => false, isHidden });
  const paragraphs = sentencesOf(card, anyone).flatMap((words) => (words ? `<p>${asMarkup(words)}</p>` : []));
  return `<div class="pkp">${paragraphs.join("\n")}</div>`;
}
