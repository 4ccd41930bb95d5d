import { registerAsker } from "../actions/ask.ts";
import { rememberWords } from "./choices.ts";
import { keepKeysFromCore } from "./focus.ts";
import { registerLinks } from "./links.ts";
import { registerMap } from "./map/register.ts";
import { registerSelfCheck } from "./self-check/launcher.ts";
import { registerSheets } from "./sheets/register.ts";
import { FightTracker } from "./tracker/tracker.ts";

/** On each window and message rather than on the page, since v14 can move them into a page of their own. */
function listenWithin(element: HTMLElement): void {
  element.addEventListener("keydown", keepKeysFromCore);
  element.addEventListener("input", rememberWords);
}

export function registerApps(): void {
  CONFIG.ui.combat = FightTracker;
  registerSheets();
  registerMap();
  registerAsker(async (...asked) => (await import("./dialog/open.ts")).openDialog(...asked));
  registerLinks();
  Hooks.on("renderApplicationV2", (_, element) => listenWithin(element));
  Hooks.on("renderChatMessageHTML", (_, element) => listenWithin(element));
  registerSelfCheck();
}
