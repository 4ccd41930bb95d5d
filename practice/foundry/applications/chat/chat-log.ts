import { ChatMessage } from "../../documents/index.ts";
import { MODE_KEY } from "../../generation.ts";
import { Hooks } from "../../hooks.ts";
import { game, generation, strict, ui } from "../../seat.ts";
import { escapeHTML, Semaphore } from "../../utils.ts";
import { h, iconButton, textButton } from "../dom.ts";
import { enrichHTML } from "../ux/text-editor.ts";
import { matchRollCommand, MODES, postRoll } from "./commands.ts";

/** How many messages are drawn at a time. */
const BATCH = 40;

export class ChatLog {
  #queue = new Semaphore();
  #list = h("ol", { class: "chat-log plain themed theme-light" });
  #earlier = textButton("clock-rotate-left", "Show earlier messages", () => this.renderBatch());
  // The scroller runs in reverse, which keeps it at the newest message without measuring anything.
  #scroller = h(
    "div",
    { class: "chat-scroll", role: "log", "aria-label": "Chat messages", tabindex: 0 },
    h("div", {}, this.#earlier, this.#list),
  );
  readonly element = h(
    "section",
    { id: "chat", class: "chat-sidebar", "aria-label": "Chat" },
    this.#scroller,
    this.#form(),
  );

  constructor() {
    Hooks.on("createChatMessage", (message: ChatMessage) => this.postOne(message));
    Hooks.on("updateChatMessage", (message: ChatMessage) => this.updateMessage(message));
    Hooks.on("deleteChatMessage", (message: ChatMessage) => this.#queue.add(() => this.#find(message)?.remove()));
  }

  async render(): Promise<void> {
    await this.renderBatch();
    Hooks.callAll("renderChatLog", this, this.element);
  }

  #form(): HTMLFormElement {
    const input = h("input", { id: "chat-message", type: "text", "aria-label": "Chat message", placeholder: "/r 4k2" });
    const onchange = (): unknown => game.settings.set("core", MODE_KEY, select.value);
    const options = MODES.map(({ mode, label }) => h("option", { value: mode }, label));
    const select = h("select", { "aria-label": "Roll mode", onchange }, ...options);
    const showMode = (): unknown => (select.value = String(game.settings.get("core", MODE_KEY)));
    showMode();
    Object.assign(game.settings.settings.get(`core.${MODE_KEY}`) ?? {}, { onChange: showMode });
    const onsubmit = async (event: Event): Promise<void> => {
      event.preventDefault();
      const text = input.value;
      input.value = "";
      try {
        await this.processMessage(text);
      } catch (error) {
        input.value ||= text;
        ui.notifications.error(escapeHTML(error instanceof Error ? error.message : error), { console: false });
      }
    };
    const send = iconButton("paper-plane", "Send", { type: "submit" });
    return h("form", { class: "chat-form", autocomplete: "off", onsubmit }, input, select, send);
  }

  #find(message: ChatMessage): Element | null {
    return this.#list.querySelector(`:scope > [data-message-id="${message.id}"]`);
  }

  /** Draws the batch of messages before the oldest on show. */
  renderBatch(): Promise<void> {
    return this.#queue.add(async () => {
      const messages = game.messages.filter((message) => message.visible);
      const oldest = this.#list.firstElementChild?.getAttribute("data-message-id");
      const end = oldest ? messages.findIndex(({ id }) => id === oldest) : messages.length;
      for (const message of messages.slice(Math.max(0, end - BATCH), end).reverse()) {
        await message.renderHTML().then((element) => this.#list.prepend(element), console.error);
      }
      this.#earlier.hidden = end <= BATCH;
    });
  }

  postOne(message: ChatMessage): Promise<void> {
    return this.#queue.add(async () => {
      if (!message.visible || this.#find(message)) return;
      this.#list.append(await message.renderHTML());
      if (message.isAuthor) this.scrollBottom();
      while (this.#list.childElementCount > 2 * BATCH && this.#scroller.scrollTop > -1) {
        this.#list.firstElementChild?.remove();
        this.#earlier.hidden = false;
      }
    });
  }

  updateMessage(message: ChatMessage): Promise<void> {
    return this.#queue.add(async () => {
      const shown = this.#find(message);
      if (!message.visible) shown?.remove();
      else if (shown) shown.replaceWith(await message.renderHTML());
      else if (this.#earlier.hidden) this.#insertInOrder(message, await message.renderHTML());
    });
  }

  #insertInOrder(message: ChatMessage, element: HTMLElement): void {
    const messages = game.messages.contents;
    const next = messages.slice(messages.indexOf(message)).find((later) => this.#find(later));
    this.#list.insertBefore(element, next ? this.#find(next) : null);
  }

  scrollBottom(): void {
    this.#scroller.scrollTop = 0;
  }

  async processMessage(typed: string): Promise<unknown> {
    const text = typed.trim();
    if (!text) return;
    const speaker = ChatMessage.getSpeaker();
    const asCoreHasIt = generation === 13 ? text : `<p>${escapeHTML(text)}</p>`;
    if (!Hooks.call("chatMessage", this, asCoreHasIt, { user: game.user.id, speaker })) return;
    const command = matchRollCommand(text);
    if (command) return postRoll({ ...command, flavor: escapeHTML(command.flavor ?? "") });
    if (text.startsWith("/")) throw new Error(`"${text}" is not a command. Type /r, /gmr, /br or /sr, then a formula.`);
    const rollData = ChatMessage.getSpeakerActor(speaker)?.getRollData();
    const content = await enrichHTML(escapeHTML(text), { documents: false, custom: false, rollData });
    return ChatMessage.create({ speaker, content });
  }
}

strict(ChatLog.prototype, "ui.chat");
