import { templatePath } from "../../foundry/system.ts";
import { notify, t } from "../../foundry/text.ts";
import type { Check } from "./check.ts";
import { allChecks } from "./checks/index.ts";
import { reportOf, statusOf, summaryOf, titleOf } from "./report.ts";
import { SelfCheckRun, type Status } from "./run.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const ICONS: Record<Status, string> = {
  waiting: "ellipsis",
  running: "hourglass-half",
  pass: "check",
  fail: "xmark",
  notTried: "minus",
};

let open: SelfCheckWindow | undefined;

/** Opens the one window and starts a run, or brings it forward. */
export async function openSelfCheck(): Promise<void> {
  if (!game.user.isGM) return notify("warn", t("refusal.gmOnly"));
  await (open ??= new SelfCheckWindow()).render({ force: true });
}

class SelfCheckWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    // Outside a form, Foundry takes Tab and Space for itself.
    tag: "form",
    classes: ["pkp", "pkp-self-check"],
    window: { title: "PKP.selfCheck.title", icon: "fa-solid fa-stethoscope", resizable: true },
    position: { width: 520, height: 680 },
    actions: { again: SelfCheckWindow.#onAgain, copy: SelfCheckWindow.#onCopy },
  };
  // The summary is drawn once and then edited, since screen readers follow only a status that stays.
  static override PARTS = {
    summary: { template: templatePath("self-check/summary") },
    results: { template: templatePath("self-check/results"), scrollable: [""] },
    report: { template: templatePath("self-check/report") },
  };

  #run = new SelfCheckRun(allChecks());

  protected override async _prepareContext(): Promise<object> {
    const run = this.#run;
    const row = (check: Check): object => {
      const result = run.resultOf(check);
      return { ...result, title: titleOf(check), verdict: statusOf(result), icon: ICONS[result.status] };
    };
    const groups = run.groups.map(({ checks, ...group }) => ({ ...group, rows: checks.map(row) }));
    return { id: this.id, groups, total: run.checks.length };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.#start();
  }

  protected override async _onRender(): Promise<void> {
    const run = this.#run;
    const { element } = this;
    element.dataset.state = run.finished ? (run.count("fail") ? "fail" : "pass") : "running";
    const status = element.querySelector("[role=status]");
    if (status && status.textContent !== summaryOf(run)) status.textContent = summaryOf(run);
    const done = run.checks.length - run.count("waiting") - run.count("running");
    element.querySelector("progress")?.setAttribute("value", String(done));
    element.querySelector("[name=again]")?.setAttribute("aria-disabled", String(!run.finished));
    const report = element.querySelector("textarea");
    if (report) report.value = reportOf(run);
    const followed = run.finished ? "li[data-status=fail]" : "li[data-status=running]";
    element.querySelector(followed)?.scrollIntoView({ block: "nearest" });
  }

  protected override _onClose(): void {
    open = undefined;
    this.#run.stop();
  }

  #start(): void {
    void this.#run.start(() => void (open === this && this.render({ parts: ["results"] })));
  }

  static #onAgain(this: SelfCheckWindow): void {
    if (!this.#run.finished) return;
    this.#run = new SelfCheckRun(allChecks());
    this.#start();
  }

  static async #onCopy(this: SelfCheckWindow): Promise<void> {
    await game.clipboard.copyPlainText(reportOf(this.#run));
    notify("info", t("selfCheck.copied"));
  }
}
