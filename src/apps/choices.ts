import { ask } from "../actions/ask.ts";
import { aimed, moveQuestion } from "../actions/move.ts";
import { explainingRefusals, text } from "../foundry/text.ts";
import type { Command } from "../rules/engine/move.ts";
import type { Choice } from "../rules/engine/view.ts";

/** What a button carries. */
interface Order extends Command {
  instant: boolean;
  confirm: string | undefined;
}

export interface ChoiceContext {
  name: string;
  order: string;
  label: string;
  hint: string | undefined;
  tooltip: string | undefined;
  icon: string;
  primary: boolean | undefined;
}

/** What has been typed beside a fighter's answers, so that no redraw loses it. */
const typedWords = new Map<string, string>();

export function wordsOf(fighter: string): string {
  return typedWords.get(fighter) ?? "";
}

export function rememberWords({ target }: Event): void {
  const { dataset, value } = target as HTMLInputElement;
  if (dataset.wordsOf) typedWords.set(dataset.wordsOf, value);
}

/** The context of the `pkp.choice` partial. */
export function choiceContext(choice: Choice, index: number): ChoiceContext {
  const { move, actor, input, icon, instant = false, primary } = choice;
  const tooltip = choice.tooltip && text(choice.tooltip);
  const order: Order = { move, actor, input, instant, confirm: choice.confirm ? tooltip : undefined };
  return {
    // Core returns the focus, after a redraw, to the control of the same name.
    name: `${actor ?? "fight"}-${move}-${index}`,
    order: JSON.stringify(order),
    label: text(choice.label),
    hint: choice.hint && text(choice.hint),
    tooltip,
    icon,
    primary,
  };
}

/** The second click of a double click can land on the button that the first one drew. */
export function isRepeatClick(event: MouseEvent): boolean {
  return event.detail > 1;
}

function confirmed(title: string, question: string): Promise<boolean | null> {
  const content = `<p>${foundry.utils.escapeHTML(question)}</p>`;
  return foundry.applications.api.DialogV2.confirm({ window: { title }, content });
}

/** Acts on a click on a `pkp.choice` button, wherever it was drawn. */
export async function pressChoice(
  combat: Combat.Implementation | null | undefined,
  event: MouseEvent,
  button: HTMLElement,
): Promise<void> {
  if (!combat || isRepeatClick(event)) return;
  const order = JSON.parse(button.dataset.order ?? "") as Order;
  if (order.confirm && !(await confirmed(button.textContent.trim(), order.confirm))) return;
  const box = button.closest(".pkp-call")?.querySelector<HTMLInputElement>("[data-words-of]");
  const words = box?.value.trim() ? { [box.dataset.field ?? ""]: box.value } : {};
  // An instant button means exactly what it says, whoever is targeted.
  const input = { ...(order.instant ? order.input : aimed(combat, order)), ...words };
  const made = await explainingRefusals(() =>
    ask(moveQuestion(combat, order), input, { skipDialog: order.instant || event.shiftKey }),
  );
  if (made) typedWords.delete(order.actor ?? "");
}
