import morphdom from "morphdom";
import { holdsNewerValue } from "./controls.ts";

/** The part that holds the rich-text editor, which builds its own children and so cannot be patched. */
const PROSE = "prose";

/** Drawing the rich text again would close its editor under the writer's hands, or swallow the click that opens it. */
function mayReplaceProse(shown: HTMLElement, fresh: HTMLElement): boolean {
  const writing = shown.querySelector("prose-mirror.active") && fresh.querySelector("prose-mirror");
  return !writing && shown.dataset.drawn !== fresh.dataset.drawn;
}

function mayUpdate(shown: HTMLElement, fresh: HTMLElement): boolean {
  if (shown.matches("details")) fresh.toggleAttribute("open", shown.hasAttribute("open"));
  return !holdsNewerValue(shown, fresh);
}

/**
 * Updates the parts on show in place, and returns those that Foundry must place itself. Foundry would replace them all,
 * and a control that is replaced loses the click, the open list or the text that it was in the middle of.
 */
export function patchSheet(parts: Record<string, HTMLElement>, content: HTMLElement): Record<string, HTMLElement> {
  const unplaced = Object.entries(parts).filter(([id, fresh]) => {
    const shown = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
    if (!shown) return true;
    if (id === PROSE) return mayReplaceProse(shown, fresh);
    morphdom(shown, fresh, { onBeforeElUpdated: mayUpdate });
    return false;
  });
  return Object.fromEntries(unplaced);
}
