import { generation } from "../../seat.ts";
import { closest, h, icon, place, translate, withHTML } from "../dom.ts";

type Condition = boolean | ((target: HTMLElement) => unknown);

export interface MenuEntry {
  icon?: string;
  name?: string;
  condition?: Condition;
  callback?: (target: HTMLElement, event: MouseEvent) => unknown;
  label?: string;
  visible?: Condition;
  onClick?: (event: MouseEvent, target: HTMLElement) => unknown;
}

export interface MenuOptions {
  eventName?: "contextmenu" | "click";
  jQuery?: boolean;
}

const OTHER_GENERATIONS_KEYS = generation === 13 ? ["label", "visible", "onClick"] : ["name", "condition", "callback"];

/** One of core's own entries, in the shape of this generation. */
export function menuEntry(
  label: string,
  iconClasses: string,
  run: (target: HTMLElement, event: MouseEvent) => unknown,
  visible: Condition = true,
): MenuEntry {
  return generation === 13
    ? { name: label, icon: icon(iconClasses).outerHTML, condition: visible, callback: run }
    : { label, icon: iconClasses, visible, onClick: (event, target) => run(target, event) };
}

function checkKeys(entry: MenuEntry): void {
  const key = OTHER_GENERATIONS_KEYS.find((name) => name in entry);
  if (key) throw new Error(`A context menu entry may not have "${key}" in Foundry v${generation}.`);
}

function isOffered(entry: MenuEntry, target: HTMLElement): unknown {
  const condition = entry.visible ?? entry.condition ?? true;
  return typeof condition === "function" ? condition(target) : condition;
}

/** Opens a menu at the pointer, or else under its target. It closes when focus leaves it. */
function showMenu(entries: MenuEntry[], target: HTMLElement, pointer: MouseEvent): void {
  const opener = document.activeElement instanceof HTMLElement ? document.activeElement : target;
  const dismiss = (): void => {
    opener.focus();
    menu.remove();
  };
  const items = entries
    .filter((entry) => isOffered(entry, target))
    .map((entry) => {
      const onclick = (event: MouseEvent): unknown => {
        dismiss();
        return entry.onClick ? entry.onClick(event, target) : entry.callback?.(target, event);
      };
      const picture = entry.icon?.startsWith("<") ? withHTML(h("span"), entry.icon) : icon(entry.icon ?? "");
      const label = withHTML(h("span"), translate(entry.label ?? entry.name ?? ""));
      return h("button", { type: "button", class: "context-item", role: "menuitem", onclick }, picture, label);
    });
  if (items.length === 0) return;
  const onkeydown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) items.at((items.findIndex((item) => item === event.target) + step) % items.length)?.focus();
    else if (event.key === "Escape" || event.key === "Tab") dismiss();
    else return;
    event.preventDefault();
  };
  const onfocusout = (): unknown => setTimeout(() => menu.contains(document.activeElement) || menu.remove());
  const menu = h("div", { id: "context-menu", role: "menu", "aria-label": "Options", onkeydown, onfocusout }, ...items);
  document.body.append(menu);
  const box = target.getBoundingClientRect();
  place(menu, pointer.clientX || box.left, pointer.clientY || box.bottom);
  items[0]?.focus();
}

export class ContextMenu {
  menuItems: MenuEntry[];

  constructor(container: HTMLElement, selector: string, entries: MenuEntry[], options: MenuOptions = {}) {
    if (options.jQuery ?? generation === 13) throw new Error("Pass jQuery: false to a ContextMenu.");
    entries.forEach(checkKeys);
    this.menuItems = entries;
    container.addEventListener(options.eventName ?? "contextmenu", (event) => {
      const target = closest(event, selector);
      if (!target) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      showMenu(this.menuItems, target, event);
    });
  }
}
