import { templatePath } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import type { Dice, KeepChoice } from "../../rules/dice/dice.ts";
import { TEN } from "../../rules/dice/keep.ts";
import { replayDice } from "../../rules/dice/throw.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type KeepDice = Extract<Dice, { kind: "keep" }>;

/** Lets the roller choose among the dice already rolled. Closing it keeps the highest. */
class KeepPicker extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["pkp", "pkp-dialog"],
    window: { title: "PKP.picker.title", icon: "fa-solid fa-hand-pointer" },
    position: { width: 340 },
    actions: { pick: KeepPicker.#onPick, keep: KeepPicker.#onKeep },
  };
  static override PARTS = { picker: { template: templatePath("dialog/picker") } };

  readonly #game: string;
  readonly #dice: KeepDice;
  readonly #faces: readonly number[];
  readonly #offered: number[];
  readonly #resolve: (choice: KeepChoice) => void;
  /** Indexes into `#offered`; the first is the next to give way. */
  readonly #picked: number[];

  constructor(game: string, dice: KeepDice, faces: readonly number[], resolve: (choice: KeepChoice) => void) {
    super();
    this.#game = game;
    this.#dice = dice;
    this.#faces = faces;
    this.#resolve = resolve;
    this.#offered = faces.filter((face) => face !== TEN).sort((a, b) => b - a);
    this.#picked = Array.from({ length: dice.kept }, (_, index) => index);
  }

  get #choice(): number[] | undefined {
    const kept = this.#offered.filter((_, index) => this.#picked.includes(index));
    return kept.length === this.#dice.kept ? kept : undefined;
  }

  protected override async _prepareContext(): Promise<object> {
    const choice = this.#choice;
    const tens = this.#faces.length - this.#offered.length;
    return {
      game: this.#game,
      prompt: t("picker.prompt", { count: this.#dice.kept }),
      tens: tens ? t("picker.tens", { count: tens, points: tens * TEN }) : undefined,
      dice: this.#offered.map((face, index) => ({ face, index, on: this.#picked.includes(index) })),
      ready: choice !== undefined,
      confirm: choice
        ? t("picker.keep", { total: replayDice(this.#dice, this.#faces, choice).total })
        : t("picker.more", { count: this.#dice.kept - this.#picked.length }),
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.querySelector<HTMLElement>("[name=keep]")?.focus();
  }

  protected override _onClose(): void {
    this.#resolve("highest");
  }

  static #onPick(this: KeepPicker, _: PointerEvent, button: HTMLElement): void {
    const index = Number(button.dataset.index);
    const at = this.#picked.indexOf(index);
    if (at >= 0) this.#picked.splice(at, 1);
    else if (this.#picked.push(index) > this.#dice.kept) this.#picked.shift();
    void this.render();
  }

  static #onKeep(this: KeepPicker): void {
    const choice = this.#choice;
    if (!choice) return;
    this.#resolve(choice);
    void this.close();
  }
}

export function pickKeptDice(game: string, dice: KeepDice, faces: readonly number[]): Promise<KeepChoice> {
  return new Promise((resolve) => void new KeepPicker(game, dice, faces, resolve).render({ force: true }));
}
