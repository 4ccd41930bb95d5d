import { openRules } from "../../actions/open-rules.ts";
import { isMarkedDefeated } from "../../combat/roster.ts";
import { menuLabel } from "../../foundry/compat.ts";
import { templatePath } from "../../foundry/system.ts";
import { loadPartials } from "../../foundry/templates.ts";
import { isRepeatClick, pressChoice } from "../choices.ts";
import { keepFocusWithin } from "../focus.ts";
import { encounterContext } from "./header.ts";
import { groupsContext, type Opened } from "./list.ts";
import { patchParts } from "./patch.ts";
import type { CoreRow } from "./row.ts";

const { CombatTracker } = foundry.applications.sidebar.tabs;
type Core = InstanceType<typeof CombatTracker>;

const CONTROLS = [
  "resetAll",
  "startCombat",
  "nextTurn",
  "nextRound",
  "previousTurn",
  "previousRound",
  "endCombat",
] as const;

/** Draws the viewer's view of the fight. Hover, pan, ping, hide, menus and the pop-out stay core's. */
export class FightTracker extends CombatTracker {
  static override DEFAULT_OPTIONS = {
    actions: {
      choice: FightTracker.#onChoice,
      control: FightTracker.#onControl,
      toggleRow: FightTracker.#onToggleRow,
      toggleSquad: FightTracker.#onToggleSquad,
      toggleTools: FightTracker.#onToggleTools,
      rules: FightTracker.#onRules,
      forecast: FightTracker.#onForecast,
    },
  };
  static override PARTS = {
    header: { template: templatePath("tracker/header") },
    tracker: { template: templatePath("tracker/list"), scrollable: [""] },
    footer: { template: templatePath("tracker/footer") },
  };

  readonly #opened: Opened = { row: undefined, squads: new Set() };
  #toolsOpen = false;
  #scrolledFor = "";

  protected override async _preparePartContext(
    ...[part, shared, options]: Parameters<Core["_preparePartContext"]>
  ): ReturnType<Core["_preparePartContext"]> {
    await loadPartials();
    const context = await super._preparePartContext(part, shared, options);
    const combat = this.viewed;
    if (part !== "tracker") {
      // The header has already worked it out, where the footer is handed the same context.
      if ("fight" in context) return context;
      return Object.assign(context, { fight: combat && encounterContext(combat, this.#toolsOpen) });
    }
    const view = combat?.reading.view;
    const { turns = [] } = context as { turns?: CoreRow[] };
    const rows = turns.map((row) => {
      const combatant = combat?.combatants.get(row.id);
      return { ...row, isMarked: combatant !== undefined && isMarkedDefeated(combatant) };
    });
    return Object.assign(context, { game: view?.ruleset, groups: groupsContext(view, rows, this.#opened) });
  }

  /** Core throws here if the update was to another encounter than the one on show. */
  protected override async _onRender(...[context, options]: Parameters<Core["_onRender"]>): Promise<void> {
    const { renderData } = options as { renderData?: unknown };
    const elsewhere = Array.isArray(renderData) && !renderData.some(({ _id }) => _id === this.viewed?.id);
    await super._onRender(context, elsewhere ? Object.assign({}, options, { renderContext: "" }) : options);
    this.#scrollToActingGroup();
  }

  /** Core scrolls to one row, but a side acts together. Once per turn, so as not to fight the reader. */
  #scrollToActingGroup(): void {
    const heading = this.element.querySelector<HTMLElement>(".pkp-group[aria-current]");
    const turn = `${this.viewed?.round} ${heading?.textContent}`;
    if (heading && turn !== this.#scrolledFor) heading.parentElement?.scrollTo({ top: heading.offsetTop });
    this.#scrolledFor = turn;
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    keepFocusWithin(content, () => super._replaceHTML(patchParts(parts, content), content, options));
  }

  /** The rules set the order, so there is no initiative to clear or reroll. */
  protected override _getEntryContextOptions(): ReturnType<Core["_getEntryContextOptions"]> {
    return super._getEntryContextOptions().filter((entry) => !/reroll|clear$/i.test(menuLabel(entry)));
  }

  protected override _onToggleDefeatedStatus(combatant: Combatant.Implementation): Promise<void> {
    return combatant.toggleDefeated();
  }

  static #onChoice(this: FightTracker, event: PointerEvent, button: HTMLElement): void {
    void pressChoice(this.viewed, event, button);
  }

  static #onControl(this: FightTracker, event: PointerEvent, { dataset }: HTMLElement): void {
    const control = CONTROLS.find((name) => name === dataset.control);
    // Undo is the one control that people mean to click several times running.
    if (control && (control === "previousTurn" || !isRepeatClick(event))) void this.viewed?.[control]();
  }

  static #onToggleRow(this: FightTracker, _: PointerEvent, button: HTMLElement): void {
    const id = button.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId;
    this.#opened.row = id === this.#opened.row ? undefined : id;
    void this.render({ parts: ["tracker"] });
  }

  static #onToggleSquad(this: FightTracker, _: PointerEvent, { dataset: { squad = "" } }: HTMLElement): void {
    if (!this.#opened.squads.delete(squad)) this.#opened.squads.add(squad);
    void this.render({ parts: ["tracker"] });
  }

  static #onToggleTools(this: FightTracker): void {
    this.#toolsOpen = !this.#toolsOpen;
    void this.render({ parts: ["header"] });
  }

  static #onRules(this: FightTracker): void {
    void openRules(this.viewed?.reading.view?.ruleset ?? "first-fight");
  }

  static async #onForecast(this: FightTracker): Promise<void> {
    const { openForecast } = await import("../forecast/window.ts");
    if (this.viewed) await openForecast(this.viewed);
  }
}
