import { templatePath } from "../../foundry/system.ts";
import { loadPartials } from "../../foundry/templates.ts";
import { notify, t, text } from "../../foundry/text.ts";
import type { Answer, Field, Input } from "../../rules/engine/form.ts";
import type { Preview } from "../../rules/engine/preview.ts";
import type { Phrase } from "../../rules/text/phrase.ts";
import { attempt, Refusal } from "../../rules/text/refusal.ts";
import type { Question } from "../../actions/question.ts";
import { pickKeptDice } from "./keep-picker.ts";
import { fieldContext, outlookContext } from "./context.ts";
import { askRollOptions } from "../../actions/roll-options.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Asks any `Question`, and shows the odds as the answers change. It stays open until the answers are accepted. */
export class QuestionDialog<Result> extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "pkp-ask-{id}",
    tag: "form",
    classes: ["pkp", "pkp-dialog"],
    position: { width: 380 },
    form: { handler: QuestionDialog.#onSubmit },
    actions: { mark: QuestionDialog.#onMark },
  };
  // The button is a part of its own, so that no redraw replaces it between press and release.
  static override PARTS = {
    fields: { template: templatePath("dialog/fields") },
    outlook: { template: templatePath("dialog/outlook") },
    footer: { template: templatePath("dialog/footer") },
  };

  readonly #question: Question<Result>;
  readonly #resolve: (result: Result | undefined) => void;
  /** Only what was given or touched, so that the other answers follow their defaults. */
  readonly #input: Record<string, Answer | undefined>;
  #preview: Preview;
  #fields: Field[];
  #refused: Phrase | undefined;
  #busy = false;
  #fightHook = 0;

  constructor(question: Question<Result>, input: Input, resolve: (result: Result | undefined) => void) {
    super();
    this.#question = question;
    this.#resolve = resolve;
    this.#input = { ...input };
    this.#preview = question.preview(input);
    this.#fields = this.#fieldsOf(this.#preview);
  }

  override get title(): string {
    const { subject } = this.#question;
    const title = text(this.#preview.title);
    return subject ? t("dialog.title", { subject, title }) : title;
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const preview = this.#preview;
    const refusal = preview.refusal ?? this.#refused;
    return {
      fields: this.#fields.map((field) => fieldContext(field, this.id, this.#input[field.name])),
      ...outlookContext(preview, askRollOptions(preview.dice, this.#input).keep === "lowest"),
      refusal: refusal && text(refusal),
      submit: preview.dice ? t("dialog.roll") : text(preview.confirm),
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.dataset.game = this.#question.game;
    this.element.addEventListener("input", ({ target }) => this.#onInput(target as Control));
    this.#fightHook = Hooks.on("pinKeepPool.fightChanged", () => this.#update());
    this.element.querySelector<HTMLElement>("textarea, [type=submit]")?.focus();
  }

  protected override _onClose(): void {
    Hooks.off("pinKeepPool.fightChanged", this.#fightHook);
    if (!this.#busy) this.#resolve(undefined);
  }

  #fieldsOf({ fields, dice }: Preview): Field[] {
    return [...fields, ...askRollOptions(dice, this.#input).fields];
  }

  #onInput(control: Control): void {
    this.#input[control.name] = "checked" in control && control.type === "checkbox" ? control.checked : control.value;
    this.#refused = undefined;
    this.#update(control.name);
  }

  /** Redraws the fields only if they changed, apart from the one in use, which so keeps its caret. */
  #update(inUse?: string): void {
    if (this.#busy) return;
    const preview = attempt(() => this.#question.preview(this.#input));
    if (preview instanceof Refusal) {
      notify("info", text(preview.reason));
      void this.close();
      return;
    }
    const fields = this.#fieldsOf(preview);
    const shape = (list: Field[]): string => JSON.stringify(list.filter(({ name }) => name !== inUse));
    const parts = ["outlook"];
    if (shape(fields) !== shape(this.#fields)) parts.push("fields");
    if (!preview.dice !== !this.#preview.dice) parts.push("footer");
    this.#preview = preview;
    this.#fields = fields;
    void this.render({ parts });
  }

  static #onMark(this: QuestionDialog<unknown>, _: PointerEvent, { dataset }: HTMLElement): void {
    this.#input[dataset.field ?? ""] = dataset.value;
    // What was typed must give way, even where it stood for this very number.
    this.#fields = [];
    this.#update();
  }

  static async #onSubmit(this: QuestionDialog<unknown>): Promise<void> {
    const { input, dice, refusal } = this.#preview;
    if (this.#busy || refusal) return;
    this.#busy = true;
    this.element.ariaBusy = "true";
    try {
      this.#resolve(
        await this.#question.submit(input, dice, {
          ...askRollOptions(dice, this.#input),
          choose: (keep, faces) => pickKeptDice(this.#question.game, keep, faces),
        }),
      );
      await this.close({ animate: false });
    } catch (error) {
      this.#busy = false;
      if (!this.rendered) this.#resolve(undefined);
      if (!(error instanceof Refusal)) throw error;
      this.#showRefusal(error.reason);
    }
  }

  #showRefusal(reason: Phrase): void {
    if (!this.rendered) return notify("warn", text(reason));
    this.element.ariaBusy = "false";
    this.#refused = reason;
    this.#update();
  }
}
