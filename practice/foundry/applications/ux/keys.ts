import { closeFrontWindow } from "../api/lifecycle.ts";
import { closest } from "../dom.ts";

/** What a system draws. The stand-in's own controls keep their keys. */
const DRAWN_BY_A_SYSTEM = "[data-application-part], .message-content, enriched-content";
const KEEPS_ITS_KEYS = "[data-keyboard-focus=true], input, select, textarea, [contenteditable], form button";

/** Foundry takes Tab to cycle tokens and Space to pause, unless it counts the focused element as being in use. */
function isTakenByFoundry(event: KeyboardEvent): boolean {
  const inUse = event.target instanceof Element && event.target.matches(KEEPS_ITS_KEYS);
  return ["Tab", " "].includes(event.key) && !inUse && Boolean(closest(event, DRAWN_BY_A_SYSTEM));
}

export function listenForKeys(): void {
  window.addEventListener("keydown", (event) => {
    if (isTakenByFoundry(event)) event.preventDefault();
    if (event.key !== "Escape" || event.defaultPrevented) return;
    event.preventDefault();
    closeFrontWindow();
  });
}
