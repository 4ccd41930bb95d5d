import type { ChatMessage } from "../../documents/index.ts";
import { Hooks } from "../../hooks.ts";
import { game } from "../../seat.ts";
import type { Data } from "../../utils.ts";
import { cleanHTML, h, iconButton, withHTML } from "../dom.ts";
import { enrichHTML } from "../ux/text-editor.ts";

const clock = new Intl.DateTimeFormat("en-GB", { timeStyle: "short" });

/** Core draws a message's rolls only when its content has no elements, or when it must be masked. */
async function renderContent(message: ChatMessage): Promise<string> {
  const isPrivate = !message.isContentVisible;
  const content = isPrivate ? "" : await enrichHTML(cleanHTML(message.content), { secrets: game.user.isGM });
  if (!message.isRoll || withHTML(h("div"), content).childElementCount > 0) return content;
  return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join("");
}

function renderHeader(message: ChatMessage): HTMLElement {
  const open = message.isContentVisible;
  const author = message.author?.name ?? "";
  const recipients = message.whisper.map((id) => game.users.get(id)?.name).join(", ");
  const flavor = open ? cleanHTML(message.flavor ?? "") : "Rolled some dice in private";
  const remove = { class: "icon-button message-delete", onclick: () => message.delete() };
  return h(
    "header",
    { class: "message-header flexrow" },
    h("h4", { class: "message-sender" }, open ? message.alias : author),
    h(
      "span",
      { class: "message-metadata" },
      h("time", { class: "message-timestamp" }, clock.format(message.timestamp)),
      game.user.isGM && iconButton("trash", "Delete message", remove),
    ),
    open && recipients && h("span", { class: "whisper-to" }, `To: ${recipients}`),
    flavor && withHTML(h("span", { class: "flavor-text" }), flavor),
  );
}

/** The body of `ChatMessage#renderHTML`. A data model with a `renderHTML` of its own replaces all of it. */
export async function renderMessage(message: ChatMessage, options: Data = {}): Promise<HTMLElement> {
  const { system } = message;
  if ("renderHTML" in system && typeof system.renderHTML === "function") {
    const element: HTMLElement = await system.renderHTML(options);
    Hooks.callAll("renderChatMessageHTML", message, element);
    return element;
  }
  const classes = ["chat-message message flexcol", message.whisper.length > 0 && "whisper", message.blind && "blind"];
  const element = h(
    "li",
    { class: classes.filter(Boolean).join(" "), "data-message-id": message.id },
    renderHeader(message),
    withHTML(h("div", { class: "message-content" }), await renderContent(message)),
  );
  Hooks.callAll("renderChatMessageHTML", message, element, { message: message.toObject(), user: game.user });
  return element;
}
