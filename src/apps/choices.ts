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

/** The context of the `pkp.choice` partial. */
export function choiceContext(choice: Choice, index: number): object {
  const { move, actor, input, icon, instant = false, primary } = choice;
  const tooltip = choice.tooltip && text(choice.tooltip);
  const order: Order = { move, actor, input, instant, confirm: choice.confirm ? tooltip : undefined };
  return {
    // Core returns the focus, after a redraw, to the control of the same name.
    name: `${actor ?? "table"}-${move}-${index}`,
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
  // An instant button means exactly what it says, whoever is targeted.
  const input = order.instant ? (order.input ?? {}) : aimed(combat, order);
  await explainingRefusals(() =>
    ask(moveQuestion(combat, order), input, { skipDialog: order.instant || event.shiftKey }),
  );
}
