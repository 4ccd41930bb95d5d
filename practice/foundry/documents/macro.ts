import type { Schema } from "../data/container-fields.ts";
import { StringField } from "../data/fields.ts";
import type { Data } from "../objects.ts";
import { canvas, game } from "../seat.ts";
import { ChatMessage } from "./chat-message.ts";
import { Document } from "./document.ts";
import { directoryEntry, ForeignDocumentField, text } from "./schema.ts";
import type { User } from "./user.ts";

const AsyncFunction = async function (): Promise<void> {}.constructor as FunctionConstructor;

export class Macro extends Document {
  static override documentName = "Macro" as const;

  declare name: string;
  declare img: string;
  declare type: "script" | "chat";
  declare command: string;
  declare author: User | null;

  static override defineSchema(): Schema {
    return {
      ...directoryEntry(),
      type: new StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: new ForeignDocumentField("User", () => game.userId),
      img: text("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get canExecute(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) throw new Error(`You may not run the macro "${this.name}".`);
    if (this.type === "chat") throw new Error("The practice table runs only script macros.");
    const token = canvas.tokens.controlled[0] ?? null;
    const { character } = game.user;
    const actor = token?.actor ?? character;
    const variables = { speaker: ChatMessage.getSpeaker(), actor, token, character, scope, ...scope };
    return new AsyncFunction(...Object.keys(variables), `{${this.command}\n}`).apply(this, Object.values(variables));
  }
}
