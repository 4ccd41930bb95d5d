import { templatePath } from "../../foundry/system.ts";
import { loadPartials } from "../../foundry/templates.ts";
import { notify, t, text } from "../../foundry/text.ts";
import { fold } from "../../rules/engine/form.ts";
import { DIFFICULTIES } from "../../rules/forecast/difficulty.ts";
import { scenarioOf } from "../../rules/forecast/scenario.ts";
import { attempt, Refusal, refuse } from "../../rules/text/refusal.ts";
import { FIGHTS, MOST_SECONDS, USUAL_SEED } from "../../workers/forecast-pool.ts";
import { applySizing } from "./apply-sizing.ts";
import { assumptionsOf, figure, figuresContext, type FiguresContext } from "./context.ts";
import { ForecastRun } from "./run.ts";
import { sizingContext, SizingRun, type SizingContext } from "./sizing-run.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type ForecastContext = foundry.applications.api.ApplicationV2.RenderContext &
  Partial<FiguresContext> & {
    id: string;
    seed: string;
    total: number;
    assumptions?: string[];
    sizing?: SizingContext | undefined;
  };

const windows = new Map<Combat.Implementation, ForecastWindow>();

/** Forecasts the encounter as it stands, in the one window that each encounter has. */
export async function openForecast(combat: Combat.Implementation): Promise<void> {
  if (!game.user.isGM) return notify("warn", t("refusal.gmOnly"));
  const open = windows.get(combat);
  if (open) open.runAgain();
  const forecast = open ?? new ForecastWindow(combat);
  windows.set(combat, forecast);
  await forecast.render({ force: true, parts: open ? ["sizing", "figures"] : ["controls", "sizing", "figures"] });
}

class ForecastWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["pkp", "pkp-forecast"],
    window: { title: "PKP.forecast.title", icon: "fa-solid fa-chart-simple" },
    // Set high, since it grows downwards when the first figures come.
    position: { width: 480, top: 40 },
    form: { handler: ForecastWindow.#onSubmit },
    actions: {
      cancel: ForecastWindow.#onCancel,
      size: ForecastWindow.#onSize,
      applySizing: ForecastWindow.#onApplySizing,
    },
  };
  // The controls are drawn once, so that no report takes away a half-typed seed or a pressed button.
  static override PARTS = {
    controls: { template: templatePath("forecast/controls") },
    sizing: { template: templatePath("forecast/sizing") },
    figures: { template: templatePath("forecast/figures"), scrollable: [""] },
  };

  readonly #combat: Combat.Implementation;
  #run: ForecastRun | Refusal;
  #sizing: SizingRun | undefined;
  #stale = false;
  #hooks = { changed: 0, deleted: 0 };

  constructor(combat: Combat.Implementation) {
    super();
    this.#combat = combat;
    this.#run = this.#begin("");
  }

  runAgain(): void {
    this.#cancel();
    this.#stale = false;
    this.#run = this.#begin(this.rendered ? this.#find<HTMLInputElement>("[name=seed]").value : "");
  }

  protected override async _prepareContext(): Promise<ForecastContext> {
    await loadPartials();
    const run = this.#run;
    const controls = { id: this.id, seed: USUAL_SEED, total: FIGHTS };
    if (run instanceof Refusal) return controls;
    const figures = run.tally.fights ? figuresContext(run.fight, run.tally) : {};
    const sizing = sizingContext(run.fight, run.tally, this.#sizing);
    return { ...controls, ...figures, sizing, assumptions: assumptionsOf(run.fight) };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.#hooks = {
      changed: Hooks.on("pinKeepPool.fightChanged", (combat) => combat === this.#combat && this.#noteIfStale()),
      deleted: Hooks.on("deleteCombat", (combat) => void (combat === this.#combat && this.close())),
    };
    this.#find("[name=run]").focus();
  }

  protected override async _onRender(): Promise<void> {
    this.#showState();
  }

  /** Before the closing animation, during which the encounter may already be given a new window. */
  protected override async _preClose(): Promise<void> {
    windows.delete(this.#combat);
    Hooks.off("pinKeepPool.fightChanged", this.#hooks.changed);
    Hooks.off("deleteCombat", this.#hooks.deleted);
    this.#cancel();
  }

  #begin(typedSeed: string): ForecastRun | Refusal {
    const seed = fold(typedSeed) || USUAL_SEED;
    try {
      return attempt(() => new ForecastRun(this.#combat.reading.requireFight(), seed, () => this.#redraw()));
    } catch (error) {
      console.error(error);
      return attempt(() => refuse("forecast.state.failed"));
    }
  }

  #cancel(): void {
    this.#sizing?.cancel();
    this.#sizing = undefined;
    if (this.#run instanceof ForecastRun) this.#run.cancel();
  }

  /** The buttons of the sizing part are left alone while reports pour in, so that a press on one is not lost. */
  #redraw(): void {
    const run = this.#run;
    const pouring = run instanceof ForecastRun && run.state === "running" && this.#verdictShown();
    if (windows.get(this.#combat) === this) void this.render({ parts: pouring ? ["figures"] : ["sizing", "figures"] });
  }

  #verdictShown(): boolean {
    const run = this.#run;
    return (
      this.rendered && run instanceof ForecastRun && run.tally.fights > 0 && !this.#find(".pkp-forecast-sizing").hidden
    );
  }

  #noteIfStale(): void {
    const run = this.#run;
    if (run instanceof Refusal) return;
    const now = attempt(() => scenarioOf(this.#combat.reading.requireFight()));
    this.#stale = JSON.stringify(now) !== JSON.stringify(run.scenario);
    this.#showState();
  }

  #status(): string {
    const run = this.#run;
    if (run instanceof Refusal) return text(run.reason);
    if (this.#stale) return t("forecast.state.stale");
    return t(`forecast.state.${run.state}`, {
      count: figure(run.tally.fights),
      total: figure(FIGHTS),
      seconds: MOST_SECONDS,
    });
  }

  #showState(): void {
    const run = this.#run instanceof ForecastRun ? this.#run : undefined;
    const running = run?.state === "running";
    const { dataset, ownerDocument } = this.element;
    dataset.game = run?.fight.ruleset ?? "";
    dataset.state = this.#stale ? "stale" : (run?.state ?? "refused");
    this.#find<HTMLProgressElement>("progress").value = run?.tally.fights ?? 0;

    const status = this.#find("[role=status]");
    // Screen readers wait for the last figure, rather than read out each.
    status.ariaBusy = String(running);
    const message = this.#status();
    if (status.textContent !== message) status.textContent = message;

    const cancel = this.#find<HTMLButtonElement>("[name=cancel]");
    if (!running && ownerDocument.activeElement === cancel) this.#find("[name=run]").focus();
    cancel.disabled = !running;
  }

  #find<T extends HTMLElement>(selector: string): T {
    const found = this.element.querySelector<T>(selector);
    if (!found) throw new Error(`The forecast's controls lack ${selector}.`);
    return found;
  }

  static async #onSubmit(this: ForecastWindow): Promise<void> {
    this.runAgain();
    this.#redraw();
  }

  static async #onSize(this: ForecastWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const run = this.#run;
    const wanted = DIFFICULTIES.find((id) => id === dataset.difficulty);
    if (run instanceof Refusal || !wanted) return;
    // The search needs the cores, and the figures so far are enough to name the fight.
    this.#cancel();
    const sizing = (this.#sizing = new SizingRun(this.#combat, run.fight, run.scenario, wanted));
    this.#redraw();
    await sizing.search();
    this.#redraw();
  }

  static async #onApplySizing(this: ForecastWindow): Promise<void> {
    const proposal = this.#sizing?.proposal;
    if (!proposal || this.#stale) return;
    this.#sizing = undefined;
    await applySizing(this.#combat, proposal);
    this.runAgain();
    this.#redraw();
  }

  static #onCancel(this: ForecastWindow): void {
    this.#cancel();
  }
}
