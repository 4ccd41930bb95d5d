import { isRepeatClick } from "../../apps/choices.ts";
import { draw } from "../../foundry/templates.ts";
import { explainingRefusals } from "../../foundry/text.ts";

/** Gives the GM a button that applies the total of a roll that is not one of our cards, such as `/r 2d6`. */
export async function offerApplying(message: ChatMessage.Implementation, content: HTMLElement): Promise<void> {
  if (!game.user.isGM || !message.isRoll || !message.isContentVisible) return;
  const total = message.rolls.reduce((sum, roll) => sum + (roll.total ?? 0), 0);
  const amount = Math.max(0, Math.floor(total));
  content.insertAdjacentHTML("beforeend", await draw("cards/apply", {}));
  content.querySelector<HTMLElement>(".pkp-apply button")?.addEventListener("click", (event) => {
    if (isRepeatClick(event)) return;
    void explainingRefusals(async () => {
      const { harmChosen } = await import("../../actions/harm.ts");
      await harmChosen({ amount }, { skipDialog: event.shiftKey });
    });
  });
}
