import { Hooks } from "../../hooks.ts";
import { strict, ui } from "../../seat.ts";
import { h, iconButton } from "../dom.ts";

export const TABS = [
  { name: "combat", label: "Combat", icon: "shield-halved" },
  { name: "actors", label: "Actors", icon: "user" },
  { name: "items", label: "Items", icon: "suitcase" },
  { name: "journal", label: "Journal", icon: "book-open" },
  { name: "compendium", label: "Compendia", icon: "book-atlas" },
  { name: "settings", label: "Settings", icon: "gears" },
] as const;

type TabName = (typeof TABS)[number]["name"];

export class Sidebar {
  tabGroups: { primary: TabName } = { primary: "combat" };
  #expanded = true;

  #buttons = TABS.map(({ name, label, icon }) =>
    iconButton(icon, label, {
      "data-tab": name,
      onclick: () => {
        ui[name].activate();
        this.expand();
      },
      oncontextmenu: (event: Event) => {
        event.preventDefault();
        return ui[name].renderPopout();
      },
    }),
  );
  #toggle = iconButton("angles-right", "Sidebar", {
    class: "icon-button collapse",
    onclick: () => this.toggleExpanded(),
  });
  // Each tab replaces the placeholder that has its id.
  #content = h("div", { id: "sidebar-content" }, ...TABS.map(({ name }) => h("template", { id: name })));

  readonly element = h(
    "aside",
    { id: "sidebar", "aria-label": "Sidebar" },
    h("nav", { id: "sidebar-tabs", "aria-label": "Sidebar tabs" }, ...this.#buttons, this.#toggle),
    this.#content,
  );

  constructor() {
    this.#show();
  }

  get expanded(): boolean {
    return this.#expanded;
  }

  #show(): void {
    const isCurrent = (element: Element): boolean => element.getAttribute("data-tab") === this.tabGroups.primary;
    for (const button of this.#buttons) button.ariaPressed = String(this.#expanded && isCurrent(button));
    for (const pane of this.#content.children) pane.classList.toggle("active", isCurrent(pane));
    this.#toggle.ariaExpanded = String(this.#expanded);
    this.#content.classList.toggle("expanded", this.#expanded);
  }

  /** The chat log is always on show here, so there is no tab to change to for it. */
  changeTab(name: string, group: string): void {
    const previous = this.tabGroups.primary;
    if (name === "chat" || name === previous) return;
    const tab = TABS.find((known) => known.name === name)?.name;
    if (group !== "primary" || !tab) throw new Error(`The sidebar has no tab "${name}" in "${group}".`);
    this.tabGroups.primary = tab;
    this.#show();
    ui[previous]._onDeactivate();
    ui[tab]._onActivate();
    Hooks.callAll("changeSidebarTab", ui[tab]);
  }

  toggleExpanded(expanded = !this.#expanded): void {
    if (expanded === this.#expanded) return;
    this.#expanded = expanded;
    this.#show();
    Hooks.callAll("collapseSidebar", this, !expanded);
  }

  expand(): void {
    this.toggleExpanded(true);
  }

  collapse(): void {
    this.toggleExpanded(false);
  }
}

strict(Sidebar.prototype, "ui.sidebar");
