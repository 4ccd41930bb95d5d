import { isRepeatClick } from "../../apps/choices.ts";
import { draw } from "../../foundry/templates.ts";
import { explainingRefusals } from "../../foundry/text.ts";

async function askForRoll(): Promise<void> {
  return (await import("../../actions/ask-for-roll.ts")).askForRoll();
}

/** Puts the GM's "Ask for a roll" above the chat box. */
export async function addAskButton(log: HTMLElement): Promise<void> {
  if (!game.user.isGM) return;
  const html = await draw("cards/ask", {});
  if (log.querySelector(".pkp-ask")) return;
  log.querySelector(".chat-form")?.insertAdjacentHTML("beforebegin", html);
  log.querySelector<HTMLElement>(".pkp-ask button")?.addEventListener("click", (event) => {
    if (!isRepeatClick(event)) void explainingRefusals(askForRoll);
  });
}
