import type { Question } from "../../actions/question.ts";
import type { KeepDice } from "../../actions/roll-options.ts";
import { templatePath } from "../../foundry/system.ts";
import { loadPartials } from "../../foundry/templates.ts";
import { notify, t, text } from "../../foundry/text.ts";
import type { KeepChoice } from "../../rules/dice/dice.ts";
import type { Answer, Field, Input } from "../../rules/engine/form.ts";
import type { Phrase } from "../../rules/text/phrase.ts";
import { Refusal } from "../../rules/text/refusal.ts";
import { pickCell } from "../map/pick-cell.ts";
import { Answers } from "./answers.ts";
import { fieldsContext, type FieldsContext } from "./fields.ts";
import { outlookContext, type OutlookContext } from "./outlook.ts";
import { Picker, type PickerContext } from "./picker.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

type DialogContext = foundry.applications.api.ApplicationV2.RenderContext &
  FieldsContext &
  OutlookContext & { notice: string | undefined; refusal: string; submit: string; picker: PickerContext | undefined };

/** Where the keyboard goes, best first. */
const FIRST_FOCUS = [".pkp-picker [name=keep]", ".pkp-questions > .pkp-fields textarea", "[type=submit]"];

/** Asks any `Question`, and shows the odds as the answers change. It stays open until the answers are accepted. */
export class QuestionDialog<Result> extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "pkp-ask-{id}",
    tag: "form",
    classes: ["pkp", "pkp-dialog"],
    position: { width: 380 },
    form: { handler: QuestionDialog.#onSubmit },
    actions: {
      mark: QuestionDialog.#onMark,
      pickCell: QuestionDialog.#onPickCell,
      pick: QuestionDialog.#onPick,
      keep: QuestionDialog.#onKeep,
    },
  };
  // The button is a part of its own, so that no redraw replaces it between press and release.
  static override PARTS = {
    fields: { template: templatePath("dialog/fields") },
    outlook: { template: templatePath("dialog/outlook") },
    picker: { template: templatePath("dialog/picker") },
    footer: { template: templatePath("dialog/footer") },
  };

  readonly #question: Question<Result>;
  readonly #resolve: (result: Result | undefined) => void;
  readonly #answers: Answers;
  /** The fields as they are drawn. */
  #drawn: Field[] = [];
  /** Why the last attempt failed, until something changes. */
  #refused: Phrase | undefined;
  #picker: Picker | undefined;
  #hasShownDice = false;
  #busy = false;
  #fightHook = 0;

  constructor(question: Question<Result>, input: Input, resolve: (result: Result | undefined) => void) {
    super();
    this.#question = question;
    this.#resolve = resolve;
    this.#answers = new Answers(question, input);
  }

  override get title(): string {
    const { subject } = this.#question;
    const title = text(this.#answers.preview.title);
    return subject ? t("dialog.title", { subject, title }) : title;
  }

  get typedWords(): Input {
    return this.#answers.words;
  }

  restoreWords(words: Input): void {
    for (const [name, typed = ""] of Object.entries(words)) this.#answers.set(name, this.#answers.input[name] ?? typed);
  }

  /** Acts on the answers, as the button does. */
  async confirm(): Promise<void> {
    const { preview, lapsed, shortenedList } = this.#answers;
    if (shortenedList) {
      this.#answers.set(shortenedList.name, shortenedList.value);
      return this.#redraw();
    }
    if (this.#busy || lapsed || preview.refusal) return;
    this.#setBusy(true);
    try {
      const options = { ...preview.options, choose: this.#choose.bind(this) };
      this.#resolve(await this.#question.submit(preview.input, preview.dice, options));
      await this.close({ animate: false });
    } catch (error) {
      this.#setBusy(false);
      this.#picker = undefined;
      if (!this.rendered) this.#resolve(undefined);
      if (!(error instanceof Refusal)) throw error;
      await this.#showRefusal(error.reason);
    }
  }

  protected override async _prepareContext(): Promise<DialogContext> {
    await loadPartials();
    const { preview, input, lapsed } = this.#answers;
    const { notice } = this.#question;
    const unfolded = this.rendered ? this.element.querySelector("details")?.open : undefined;
    const refusal = lapsed ?? preview.refusal ?? this.#refused;
    return {
      ...fieldsContext(preview, input, this.id, unfolded),
      ...outlookContext(preview, preview.options.keep === "lowest"),
      notice: notice && text(notice),
      refusal: refusal ? this.#explain(refusal) : "",
      submit: preview.dice && !notice ? t("dialog.roll") : text(preview.confirm),
      picker: this.#picker?.context,
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.#drawn = this.#answers.preview.fields;
    this.element.dataset.game = this.#question.game;
    this.element.addEventListener("input", ({ target }) => this.#onInput(target as Control));
    this.#fightHook = Hooks.on("pinKeepPool.fightChanged", () => this.#onFightChanged());
  }

  /** Core moves the focus here, so we do so after it. */
  protected override async _postRender(
    ...args: Parameters<InstanceType<typeof ApplicationV2>["_postRender"]>
  ): Promise<void> {
    await super._postRender(...args);
    if (args[1].isFirstRender) this.#takeKeyboard();
  }

  protected override _onClose(): void {
    Hooks.off("pinKeepPool.fightChanged", this.#fightHook);
    this.#picker?.settle("highest");
    if (!this.#busy) this.#resolve(undefined);
  }

  #takeKeyboard(): void {
    const [best] = FIRST_FOCUS.flatMap((selector) => this.element.querySelector<HTMLElement>(selector) ?? []);
    best?.focus();
  }

  #setBusy(busy: boolean): void {
    this.#busy = busy;
    if (this.rendered) this.element.ariaBusy = String(busy);
  }

  #explain(reason: Phrase): string {
    if (this.#hasShownDice) return t("picker.held", { reason });
    if (this.#answers.shortenedList) return t("dialog.shortened");
    return this.#answers.lapsed ? t("dialog.lapsed", { reason }) : text(reason);
  }

  async #redrawAll(): Promise<void> {
    this.#drawn = this.#answers.preview.fields;
    await this.render();
    if (this.rendered) this.#takeKeyboard();
  }

  /** Redraws the fields only if they changed, apart from the one in use, which so keeps its caret. */
  #redraw(inUse?: string): void {
    const { fields, dice } = this.#answers.preview;
    const shape = (list: Field[]): string => JSON.stringify(list.filter(({ name }) => name !== inUse));
    const parts = ["outlook"];
    if (shape(fields) !== shape(this.#drawn)) parts.push("fields");
    if (String(!dice) !== this.element.querySelector<HTMLElement>("[type=submit]")?.dataset.diceless)
      parts.push("footer");
    this.#drawn = fields;
    void this.render({ parts });
  }

  #answerIn(control: Control): Answer {
    if (!("checked" in control) || control.type !== "checkbox") return control.value;
    const ticked = control.closest(".several")?.querySelectorAll<HTMLInputElement>(":checked");
    return ticked ? Array.from(ticked, ({ value }) => value) : control.checked;
  }

  #onInput(control: Control): void {
    const { field } = control.dataset;
    if (!field) return;
    this.#answers.set(field, this.#answerIn(control));
    this.#refused = undefined;
    this.#redraw(field);
  }

  /** A dialog whose question has lapsed closes, unless that would lose words or dice. */
  #onFightChanged(): void {
    if (this.#busy || !this.rendered) return;
    this.#answers.refresh();
    const { lapsed, words } = this.#answers;
    if (!lapsed || this.#hasShownDice || Object.keys(words).length) return this.#redraw();
    notify("info", text(lapsed));
    void this.close();
  }

  async #showRefusal(reason: Phrase): Promise<void> {
    if (!this.rendered) return notify("warn", this.#explain(reason));
    this.#refused = reason;
    await this.#redrawAll();
    this.#onFightChanged();
  }

  /** Closing the window keeps the highest. */
  #choose(dice: KeepDice, faces: readonly number[]): Promise<KeepChoice> {
    if (!this.rendered) return Promise.resolve("highest");
    this.#hasShownDice = true;
    this.element.ariaBusy = "false";
    return new Promise((settle) => {
      this.#picker = new Picker(dice, faces, settle);
      void this.#redrawAll();
    });
  }

  static #onMark(this: QuestionDialog<unknown>, _: PointerEvent, { dataset }: HTMLElement): void {
    this.#answers.set(dataset.field ?? "", dataset.value ?? "");
    // What was typed must give way, even where it stood for this very number.
    this.#drawn = [];
    this.#redraw();
  }

  static async #onPickCell(this: QuestionDialog<unknown>): Promise<void> {
    const cell = await pickCell(this.element);
    if (!cell || !this.rendered) return;
    this.#answers.aimAt(cell);
    await this.#redrawAll();
  }

  static #onPick(this: QuestionDialog<unknown>, _: PointerEvent, { dataset }: HTMLElement): void {
    this.#picker?.toggle(Number(dataset.index));
    void this.render({ parts: ["picker"] });
  }

  static #onKeep(this: QuestionDialog<unknown>, { detail: clicks }: PointerEvent): void {
    const choice = this.#picker?.choice;
    // The second half of a double click on Roll must not choose.
    if (!choice || clicks > 1) return;
    this.element.ariaBusy = "true";
    this.#picker?.settle(choice);
  }

  static #onSubmit(this: QuestionDialog<unknown>): Promise<void> {
    return this.confirm();
  }
}
