import { CardModel } from "../card.ts";
import { addAskButton } from "./ask-button.ts";
import { offerApplying } from "./plain-roll.ts";

/** Kept, since every `import()` lets the browser paint, which would lay a long log out once for each card. */
let drawing: Promise<typeof import("./draw.ts")> | undefined;

/** Draws our cards inside core's frame, for this viewer alone. */
class CardMessage<S extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<S> {
  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const element = await super.renderHTML(...args);
    const content = element.querySelector<HTMLElement>(".message-content");
    if (!content) return element;
    if (this.system instanceof CardModel) {
      const { drawCard } = await (drawing ??= import("./draw.ts"));
      await drawCard(this, this.system, content);
    } else await offerApplying(this, content);
    return element;
  }
}

export function registerCards(): void {
  CONFIG.ChatMessage.documentClass = CardMessage;
  CONFIG.ChatMessage.dataModels.card = CardModel;
  Hooks.on("renderChatLog", (_, element) => addAskButton(element));
}
