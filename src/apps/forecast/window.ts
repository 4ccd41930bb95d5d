import { templatePath } from "../../foundry/system.ts";
import { loadPartials } from "../../foundry/templates.ts";
import { notify, t, text } from "../../foundry/text.ts";
import { fold } from "../../rules/engine/form.ts";
import { scenarioOf } from "../../rules/forecast/scenario.ts";
import { attempt, Refusal, refuse } from "../../rules/text/refusal.ts";
import { assumptionsOf, figure, figuresContext } from "./context.ts";
import { FIGHTS } from "./job.ts";
import { ForecastRun } from "./run.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const USUAL_SEED = "1";

const windows = new Map<Combat.Implementation, ForecastWindow>();

/** Forecasts the encounter as it stands, in the one window that each encounter has. */
export async function openForecast(combat: Combat.Implementation): Promise<void> {
  if (!game.user.isGM) return notify("warn", t("refusal.gmOnly"));
  const open = windows.get(combat);
  if (open) open.runAgain();
  const forecast = open ?? new ForecastWindow(combat);
  windows.set(combat, forecast);
  await forecast.render({ force: true, parts: open ? ["figures"] : ["controls", "figures"] });
}

class ForecastWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["pkp", "pkp-forecast"],
    window: { title: "PKP.forecast.title", icon: "fa-solid fa-chart-simple" },
    // Set high, since it grows downwards when the first figures come.
    position: { width: 480, top: 40 },
    form: { handler: ForecastWindow.#onSubmit },
    actions: { cancel: ForecastWindow.#onCancel },
  };
  // The controls are drawn once, so that no report takes away a half-typed seed or a pressed button.
  static override PARTS = {
    controls: { template: templatePath("forecast/controls") },
    figures: { template: templatePath("forecast/figures"), scrollable: [""] },
  };

  readonly #combat: Combat.Implementation;
  #run: ForecastRun | Refusal;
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

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const run = this.#run;
    const controls = { id: this.id, seed: USUAL_SEED, total: FIGHTS };
    if (run instanceof Refusal) return controls;
    const figures = run.tally.fights ? figuresContext(run.fight, run.tally) : {};
    return { ...controls, ...figures, assumptions: assumptionsOf(run.fight) };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.#hooks = {
      changed: Hooks.on("pinKeepPool.fightChanged", (combat) => combat === this.#combat && this.#checkStale()),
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
    if (this.#run instanceof ForecastRun) this.#run.cancel();
  }

  #redraw(): void {
    if (windows.get(this.#combat) === this) void this.render({ parts: ["figures"] });
  }

  #checkStale(): void {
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
    return t(`forecast.state.${run.state}`, { count: figure(run.tally.fights), total: figure(FIGHTS) });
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

  static #onCancel(this: ForecastWindow): void {
    this.#cancel();
  }
}
