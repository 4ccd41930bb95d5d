import type { Combat, Combatant } from "../../documents/index.ts";
import { CONFIG, CONST, game, generation, ui } from "../../seat.ts";
import { type Data, escapeHTML, getProperty, hasProperty } from "../../utils.ts";
import { HandlebarsApplicationMixin, type Part } from "../api/handlebars-mixin.ts";
import type { RenderOptions } from "../api/options.ts";
import { closest } from "../dom.ts";
import { openSheet } from "../sheets/registry.ts";
import { statusesOf } from "../ui/statuses.ts";
import type { MenuEntry } from "../ux/context-menu.ts";
import { combatantMenu, encounterMenu } from "./combat-menus.ts";
import { createEncounter } from "./encounter.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

const ROW = ".combatant[data-combatant-id]";
const CONTROLS = {
  panToCombatant: "_onPanToCombatant",
  pingCombatant: "_onPingCombatant",
  rollInitiative: "_onRollInitiative",
  toggleDefeated: "_onToggleDefeatedStatus",
  toggleHidden: "_onToggleHidden",
} as const;

/** An action that calls the method of that name, which a subclass may have overridden. */
function calling(
  method: "_onCombatantMouseDown" | "_onCombatantControl" | "_onCombatCycle" | "_onCombatCreate",
): unknown {
  return function (this: CombatTracker, event: MouseEvent, target: HTMLElement): unknown {
    return this[method](event, target);
  };
}

export class CombatTracker extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static override tabName = "combat";
  static override DEFAULT_OPTIONS: Data = {
    window: { title: "Combat tracker" },
    actions: {
      activateCombatant: calling("_onCombatantMouseDown"),
      cycleCombat: calling("_onCombatCycle"),
      createCombat: calling("_onCombatCreate"),
      trackerSettings: () => ui.notifications.info("The practice table has no tracker settings."),
      ...Object.fromEntries(Object.keys(CONTROLS).map((name) => [name, calling("_onCombatantControl")])),
    },
  };

  /** The stand-in has no copy of these, so a subclass must bring its own three. */
  static override PARTS: Record<string, Part> = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: { template: "templates/sidebar/tabs/combat/tracker.hbs", scrollable: [""] },
    footer: { template: "templates/sidebar/tabs/combat/footer.hbs" },
  };

  #viewed: Combat | null = null;

  get combats(): Combat[] {
    return game.combats.filter(({ scene }) => !scene || scene === game.scenes.active);
  }

  get viewed(): Combat | null {
    return this.isPopout ? ui.combat.viewed : this.#viewed;
  }

  set viewed(combat: Combat | null) {
    (this.isPopout ? ui.combat : this).#viewed = combat;
  }

  override render(options: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    const { combat } = typeof options === "boolean" ? more : options;
    if (combat !== undefined) this.viewed = combat;
    else this.viewed = this.combats.find(({ active }) => active) ?? this.combats.at(-1) ?? null;
    return super.render(options, more);
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    if (!this.isPopout) game.combats.apps.push(this);
    this._createContextMenu(() => this._getEntryContextOptions(), ".combatant");
    if (game.user.isGM)
      this._createContextMenu(() => this._getCombatContextOptions(), ".encounter-context-menu", { eventName: "click" });
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (options.renderContext !== "updateCombat" || !options.parts?.includes("tracker")) return;
    const change = [options.renderData].flat().find((data) => getProperty(data, "_id") === this.viewed?.id);
    // A fault of Foundry's own, which a subclass has to step round.
    if (!change) throw new TypeError("Foundry's tracker fails when an encounter that it does not show is updated.");
    if (hasProperty(change, "turn")) this.scrollToTurn();
  }

  scrollToTurn(): void {
    this.element.querySelector(".combatant.active")?.scrollIntoView({ block: "nearest" });
  }

  override async _preparePartContext(id: string, context: Data, options: RenderOptions): Promise<Data> {
    await super._preparePartContext(id, context, options);
    if (id === "header" || id === "footer") await this._prepareCombatContext(context, options);
    if (id === "tracker") await this._prepareTrackerContext(context, options);
    return context;
  }

  async _prepareCombatContext(context: Data, _options: RenderOptions): Promise<void> {
    const { viewed: combat, combats } = this;
    const index = combats.findIndex((other) => other === combat);
    Object.assign(context, {
      combat,
      hasCombat: combat !== null,
      combats: combats.map(({ id }, place) => ({ id, label: place + 1, active: place === index })),
      previousId: combats[index - 1]?.id,
      nextId: combats[index + 1]?.id,
      currentIndex: index + 1,
      displayCycle: combats.length > 7,
      control: combat?.combatant?.isOwner ?? false,
      linked: combat?.scene !== null,
    });
  }

  async _prepareTrackerContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const turns: Data[] = [];
    for (const [index, combatant] of combat.turns.entries()) {
      if (combatant.visible) turns.push(await this._prepareTurnContext(combat, combatant, index));
    }
    for (const turn of turns)
      if (generation > 13 && typeof turn.initiative === "number") turn.initiative = String(turn.initiative);
    context.turns = turns;
  }

  async _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<Data> {
    const { id, name, hidden, isDefeated, isOwner, initiative } = combatant;
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    const img = await this._getCombatantThumbnail(combatant);
    const icons = statusesOf(combatant.actor).filter((status) => status.id !== CONFIG.specialStatusEffects.DEFEATED);
    const effects = { icons, tooltip: icons.map((status) => escapeHTML(status.name)).join(", ") };
    const canPing = combatant.token !== null;
    return { id, name, img, active, hidden, isDefeated, isOwner, initiative, css, effects, canPing };
  }

  async _getCombatantThumbnail(combatant: Combatant): Promise<string> {
    return combatant.img ?? CONST.DEFAULT_TOKEN;
  }

  _getEntryContextOptions(): MenuEntry[] {
    return combatantMenu((row) => this.#combatantAt(row));
  }

  _getCombatContextOptions(): MenuEntry[] {
    return encounterMenu(() => this.viewed);
  }

  #combatantAt(element: HTMLElement | null): Combatant | undefined {
    return this.viewed?.combatants.get(element?.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId);
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("pointerover", (event) => this._onCombatantHoverIn(event));
    this.element.addEventListener("pointerout", () => this._onCombatantHoverOut());
    this.element.addEventListener("dblclick", (event) => {
      const row = closest(event, '[data-action="activateCombatant"]');
      if (row) this._onCombatantMouseDown(event, row);
    });
  }

  /** A `.combat-control` with no handler calls the encounter's method of that name. */
  override async _onClickAction(_event: MouseEvent, target: HTMLElement): Promise<void> {
    const combat = this.viewed;
    if (!combat || !target.classList.contains("combat-control")) return;
    target.toggleAttribute("disabled", true);
    try {
      await Reflect.get(combat, target.dataset.action ?? "").call(combat);
    } finally {
      target.toggleAttribute("disabled", false);
    }
  }

  _onCombatCycle(_event: MouseEvent, target: HTMLElement): unknown {
    return game.combats.get(target.dataset.combatId)?.activate();
  }

  async _onCombatCreate(_event: MouseEvent, _target: HTMLElement): Promise<void> {
    await createEncounter();
  }

  _onCombatantHoverIn(event: Event): void {
    ui.map.highlight(this.#combatantAt(closest(event, ROW))?.tokenId);
  }

  _onCombatantHoverOut(): void {
    ui.map.highlight(null);
  }

  _onCombatantMouseDown(event: MouseEvent, target: HTMLElement): unknown {
    // Only the element under the pointer is tested, so a click on an icon inside a button gets through.
    if (event.target instanceof HTMLInputElement || event.target instanceof HTMLButtonElement) return;
    const combatant = this.#combatantAt(target);
    if (!combatant?.actor?.testUserPermission(game.user, "OBSERVER")) return;
    if (event.type === "dblclick") return openSheet(combatant.actor);
    combatant.token?.object?.control({ releaseOthers: true });
    return this._onPanToCombatant(combatant);
  }

  _onCombatantControl(_event: MouseEvent, target: HTMLElement): unknown {
    const combatant = this.#combatantAt(target);
    if (!combatant) throw new Error(`"${target.dataset.action}" needs an ancestor with data-combatant-id.`);
    return this[CONTROLS[target.dataset.action as keyof typeof CONTROLS]](combatant);
  }

  _onPanToCombatant(combatant: Combatant): void {
    ui.map.panTo(combatant.tokenId);
  }

  _onPingCombatant(combatant: Combatant): void {
    ui.map.ping(combatant.tokenId);
  }

  _onRollInitiative(combatant: Combatant): unknown {
    return this.viewed?.rollInitiative([combatant.id]);
  }

  async _onToggleDefeatedStatus(combatant: Combatant): Promise<void> {
    const defeated = !combatant.isDefeated;
    await combatant.update({ defeated });
    await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, {
      overlay: true,
      active: defeated,
    });
  }

  _onToggleHidden(combatant: Combatant): unknown {
    return combatant.update({ hidden: !combatant.hidden });
  }
}
