import { cleanHTML, closest, h, place, translate } from "../dom.ts";

const DELAY = 500;

function fill(tooltip: HTMLElement, target: HTMLElement): void {
  const { tooltipHtml, tooltipText, tooltip: keyOrHTML } = target.dataset;
  if (tooltipHtml) tooltip.innerHTML = cleanHTML(tooltipHtml);
  else if (tooltipText) tooltip.textContent = tooltipText;
  else if (keyOrHTML) tooltip.innerHTML = cleanHTML(translate(keyOrHTML));
  else tooltip.textContent = target.ariaLabel;
}

/** As in Foundry, a tooltip answers the pointer and not the keyboard. */
export function listenForTooltips(): void {
  const tooltip = h("div", { id: "tooltip", role: "tooltip", popover: "manual" });
  document.body.append(tooltip);
  let current: HTMLElement | null = null;
  let timer: number | undefined;

  const show = (target: HTMLElement): void => {
    fill(tooltip, target);
    if (!target.isConnected || !tooltip.textContent) return;
    tooltip.showPopover();
    const box = target.getBoundingClientRect();
    const above = box.top - tooltip.offsetHeight - 5;
    place(tooltip, box.left + (box.width - tooltip.offsetWidth) / 2, above < 0 ? box.bottom + 5 : above);
  };
  const follow = (target: HTMLElement | null): void => {
    if (target === current) return;
    current = target;
    window.clearTimeout(timer);
    tooltip.hidePopover();
    if (target) timer = window.setTimeout(show, DELAY, target);
  };

  document.addEventListener("pointerover", (event) =>
    follow(closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]")),
  );
  for (const name of ["pointerdown", "pointerleave", "keydown"]) {
    document.documentElement.addEventListener(name, () => follow(null));
  }
}
