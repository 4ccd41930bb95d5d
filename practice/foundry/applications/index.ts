/** `foundry.applications`, and the drawing of a seat. */
import "../../styles/seat.css";
import { Hooks } from "../hooks.ts";
import { canvas, CONFIG, game, strict, ui } from "../seat.ts";
import { ApplicationV2 } from "./api/application.ts";
import { DialogV2 } from "./api/dialog.ts";
import { DocumentSheetV2 } from "./api/document-sheet.ts";
import { HandlebarsApplicationMixin } from "./api/handlebars-mixin.ts";
import { instances } from "./api/lifecycle.ts";
import { ChatLog } from "./chat/chat-log.ts";
import { h } from "./dom.ts";
import { BattleMap } from "./map/battle-map.ts";
import { TokenHUD } from "./map/token-hud.ts";
import { ActorSheetV2 } from "./sheets/actor-sheet.ts";
import { ItemSheetV2 } from "./sheets/item-sheet.ts";
import { JournalEntrySheet } from "./sheets/journal-sheet.ts";
import { DocumentSheetConfig } from "./sheets/registry.ts";
import { COMBAT_STRINGS } from "./sidebar/combat-menus.ts";
import { CombatTracker } from "./sidebar/combat-tracker.ts";
import {
  ActorDirectory,
  CompendiumDirectory,
  ItemDirectory,
  JournalDirectory,
  SettingsTab,
} from "./sidebar/directories.ts";
import { Sidebar, TABS } from "./sidebar/sidebar.ts";
import { installHandlebars } from "./template-helpers.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./templates.ts";
import { Hotbar } from "./ui/hotbar.ts";
import { Notifications } from "./ui/notifications.ts";
import { ContextMenu } from "./ux/context-menu.ts";
import { FormDataExtended } from "./ux/form-data.ts";
import { listenForKeys } from "./ux/keys.ts";
import { listenForLinks } from "./ux/links.ts";
import { HTMLProseMirrorElement } from "./ux/prose-mirror.ts";
import { type Enricher, HTMLEnrichedContentElement, TextEditor } from "./ux/text-editor.ts";
import { listenForTooltips } from "./ux/tooltip.ts";

export { renderMessage } from "./chat/message.ts";
export { sheetFor } from "./sheets/registry.ts";

declare module "../seat.ts" {
  interface Ui {
    notifications: Notifications;
    sidebar: Sidebar;
    chat: ChatLog;
    combat: CombatTracker;
    actors: ActorDirectory;
    items: ItemDirectory;
    journal: JournalDirectory;
    compendium: CompendiumDirectory;
    settings: SettingsTab;
    hotbar: Hotbar;
    /** Not in Foundry, which has a canvas instead. */
    map: BattleMap;
  }
}

declare module "../config.ts" {
  interface Config {
    ui: { combat: typeof CombatTracker };
    TextEditor: { enrichers: Enricher[] };
  }
}

const namespace = <T extends object>(name: string, members: T): T => strict(members, `foundry.applications${name}`);

export const applications = namespace("", {
  instances,
  api: namespace(".api", { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin }),
  apps: namespace(".apps", { DocumentSheetConfig }),
  handlebars: namespace(".handlebars", { getTemplate, loadTemplates, renderTemplate }),
  hud: namespace(".hud", { TokenHUD }),
  sheets: namespace(".sheets", { ActorSheetV2, ItemSheetV2 }),
  sidebar: namespace(".sidebar", { tabs: namespace(".sidebar.tabs", { CombatTracker }) }),
  ux: namespace(".ux", { ContextMenu, FormDataExtended, TextEditor }),
});

/** Runs before the `init` hook. */
export function configureInterface(): void {
  CONFIG.ui = strict({ combat: CombatTracker }, "CONFIG.ui");
  CONFIG.TextEditor = strict({ enrichers: [] }, "CONFIG.TextEditor");
  CONFIG.Token.hudClass = TokenHUD;
  ui.notifications = new Notifications();
  game.i18n.add(COMBAT_STRINGS);
  installHandlebars();
  customElements.define("prose-mirror", HTMLProseMirrorElement);
  customElements.define("enriched-content", HTMLEnrichedContentElement);
  DocumentSheetConfig.registerSheet({ documentName: "JournalEntry" }, "core", JournalEntrySheet);
}

function listenToSeat(): void {
  listenForLinks();
  listenForTooltips();
  listenForKeys();
  Hooks.on("canvasReady", () => ui.combat.render());
  window.addEventListener("resize", () => instances.forEach((app) => app.setPosition()));
}

/** Runs between the `setup` and `ready` hooks. */
export async function startInterface(): Promise<void> {
  ui.sidebar = new Sidebar();
  ui.combat = new CONFIG.ui.combat();
  ui.actors = new ActorDirectory();
  ui.items = new ItemDirectory();
  ui.journal = new JournalDirectory();
  ui.compendium = new CompendiumDirectory();
  ui.settings = new SettingsTab();
  ui.map = new BattleMap();
  ui.chat = new ChatLog();
  ui.hotbar = new Hotbar();

  const table = h("main", { id: "table" }, ui.map.element, ui.chat.element, ui.hotbar.element);
  document.body.append(h("div", { id: "interface" }, table, ui.sidebar.element), ui.notifications.element);
  listenToSeat();
  const tabs = TABS.map(({ name }) => ui[name].render({ force: true }).catch(console.error));
  await Promise.all([...tabs, ui.chat.render()]);
  canvas.draw(game.scenes.active ?? null);
}
