import { fromUuid } from "../../documents/uuid.ts";
import { Hooks } from "../../hooks.ts";
import type { Macro } from "../../documents/index.ts";
import { game, ui } from "../../seat.ts";
import { replaceKeepingFocus } from "../api/plain-application.ts";
import { attempt, closest, h } from "../dom.ts";
import { ContextMenu, menuEntry } from "../ux/context-menu.ts";
import { DragDrop, getDragEventData } from "../ux/drag-drop.ts";

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const macroIn = (slot: unknown): Macro | undefined => game.macros.get(game.user.hotbar[Number(slot)]);

function drawSlot(slot: number): HTMLElement {
  const macro = macroIn(slot);
  const label = `Slot ${slot}: ${macro?.name ?? "empty"}`;
  const onclick = (): unknown =>
    macro ? attempt(() => macro.execute()) : ui.notifications.info("Drag something from a sheet to this slot.");
  return h(
    "button",
    {
      type: "button",
      class: "slot",
      "data-slot": slot,
      "aria-label": label,
      "data-tooltip-text": macro?.name,
      onclick,
    },
    macro?.img ? h("img", { src: macro.img, alt: "" }) : String(slot),
  );
}

export class Hotbar {
  readonly element = h("aside", { id: "hotbar", "aria-label": "Hotbar" });

  constructor() {
    for (const hook of ["updateUser", "updateMacro", "deleteMacro"]) Hooks.on(hook, () => this.render());
    new DragDrop({ callbacks: { drop: (event) => attempt(() => this.#onDrop(event)) } }).bind(this.element);
    const clear = ({ dataset }: HTMLElement): unknown => game.user.assignHotbarMacro(null, Number(dataset.slot));
    const entry = menuEntry("Remove macro", "fa-solid fa-xmark", clear, ({ dataset }) => macroIn(dataset.slot));
    new ContextMenu(this.element, "[data-slot]", [entry], { jQuery: false });
    this.render();
  }

  render(): void {
    replaceKeepingFocus(this.element, SLOTS.map(drawSlot));
  }

  /** The hook is given the slot as a string, straight from the element. */
  async #onDrop(event: DragEvent): Promise<void> {
    const slot = closest(event, "[data-slot]")?.dataset.slot;
    const data = getDragEventData(event);
    if (!slot || !Hooks.call("hotbarDrop", this, data, slot) || data.type !== "Macro") return;
    await game.user.assignHotbarMacro((await fromUuid(String(data.uuid))) as Macro, Number(slot));
  }
}
