import { notify, t } from "../../foundry/text.ts";
import type { Cell } from "../../rules/map/data.ts";

/**
 * Waits for a click on the canvas, with `dialog` faded out of the way. Escape, a right click or a click elsewhere gives
 * nothing. The listeners go first, so that core neither selects a token nor closes the dialog.
 */
export function pickCell(dialog: HTMLElement): Promise<Cell | undefined> {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  dialog.classList.add("pkp-picking");
  notify("info", t("scene.pickHint"));
  return new Promise((resolve) => {
    const finish = (event: Event | undefined, cell?: Cell): void => {
      event?.stopPropagation();
      event?.preventDefault();
      listening.abort();
      dialog.classList.remove("pkp-picking");
      resolve(cell);
    };
    const onPress = (event: PointerEvent): void => {
      if (!canvas.grid || !(event.target as Element).closest("#board")) return finish(undefined);
      if (event.button !== 0) return finish(event);
      const { i, j } = canvas.grid.getOffset(
        canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY }),
      );
      // The click that ends this press must not open a door under it.
      window.addEventListener("click", (click) => click.stopPropagation(), { capture: true, once: true });
      finish(event, { column: j, row: i });
    };
    window.addEventListener("pointerdown", onPress, options);
    window.addEventListener("keydown", (event) => event.key === "Escape" && finish(event), options);
  });
}
