import { fromUuid } from "../../documents/uuid.ts";
import { postRoll } from "../chat/commands.ts";
import { attempt, closest } from "../dom.ts";
import { openSheet } from "../sheets/registry.ts";
import { setDragData } from "./drag-drop.ts";

const LINK = "a[data-link]";
const DEFERRED_ROLL = "a.inline-roll:not(.inline-result)";

async function follow(event: Event): Promise<void> {
  const { uuid, hash } = closest(event, LINK)?.dataset ?? {};
  const target = uuid && (await fromUuid(uuid));
  if (target) await openSheet(target, { anchor: hash });
  const roll = closest(event, DEFERRED_ROLL)?.dataset;
  if (roll) await attempt(() => postRoll({ name: roll.mode ?? "", formula: roll.formula ?? "", flavor: roll.flavor }));
}

/** Makes document links and inline rolls work wherever they are drawn. */
export function listenForLinks(): void {
  document.body.addEventListener("click", follow);
  document.body.addEventListener("keydown", (event) => event.key === "Enter" && follow(event));
  document.body.addEventListener("dragstart", (event) => {
    const { type, uuid } = closest(event, LINK)?.dataset ?? {};
    if (uuid) setDragData(event, { type, uuid });
  });
}
