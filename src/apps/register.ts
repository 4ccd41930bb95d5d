import { registerAsker } from "../actions/ask.ts";
import { registerCheckLinks } from "./check-links.ts";
import { openDialog } from "./dialog/open.ts";
import { registerSelfCheck } from "./self-check/launcher.ts";
import { keepKeysFromCore } from "./focus.ts";
import { registerSheets } from "./sheets/register.ts";
import { FightTracker } from "./tracker/tracker.ts";

export function registerApps(): void {
  CONFIG.ui.combat = FightTracker;
  registerSheets();
  registerAsker(openDialog);
  registerCheckLinks();
  keepKeysFromCore();
  registerSelfCheck();
}
