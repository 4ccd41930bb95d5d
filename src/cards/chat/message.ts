import { actorPack } from "../../actions/sample-fight.ts";
import { CardModel, type Card } from "../card.ts";
import { draw } from "../../foundry/templates.ts";
import { t } from "../../foundry/text.ts";
import { requestLabel } from "../../actions/request.ts";
import { RULE_SETS } from "../../rules/registry.ts";
import { firstAnswerTo } from "./answers.ts";
import { listenOnCard } from "./clicks.ts";
import { linesContext } from "./lines.ts";
import { drawButtons, redrawButtons } from "./live.ts";

function samplesContext(): object[] {
  const games = RULE_SETS.filter(({ id }) => actorPack(id));
  return games.map(({ id, icon }) => ({ id, icon, name: t(`game.${id}`), pitch: t(`${id}.pitch`) }));
}

function cardContext(message: ChatMessage.Implementation, card: Card, undone: boolean): object {
  const late = card.answers !== undefined && firstAnswerTo(card.answers) !== message;
  return {
    game: card.game,
    lines: linesContext(card, message),
    void: (undone && t("card.undone")) || (late && t("card.late")),
    request: card.request && requestLabel(card.request),
    samples: card.welcome && samplesContext(),
  };
}

/** Draws our cards inside core's frame, for this viewer alone. */
class CardMessage<S extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<S> {
  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const element = await super.renderHTML(...args);
    const { system, id } = this;
    const content = element.querySelector<HTMLElement>(".message-content");
    if (!(system instanceof CardModel) || !content) return element;
    const { card, undone } = system;
    if (!card || !id) {
      content.textContent = t("card.newer");
      return element;
    }
    const context = cardContext(this, card, undone);
    content.innerHTML = await draw("cards/card", context);
    const slot = content.querySelector<HTMLElement>(".pkp-card-buttons");
    if (slot) await drawButtons(slot, id, card);
    listenOnCard(content, id, card);
    return element;
  }
}

export function registerCards(): void {
  CONFIG.ChatMessage.documentClass = CardMessage;
  CONFIG.ChatMessage.dataModels.card = CardModel;
  Hooks.on("pinKeepPool.fightChanged", redrawButtons);
  Hooks.on("createChatMessage", redrawButtons);
}
