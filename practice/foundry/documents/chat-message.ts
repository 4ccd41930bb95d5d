import type { Schema } from "../data/container-fields.ts";
import { ArrayField, BooleanField, DocumentIdField, HTMLField, JSONField } from "../data/fields.ts";
import { NumberField, SchemaField, StringField } from "../data/fields.ts";
import type { Roll } from "../dice/index.ts";
import type { Data } from "../objects.ts";
import { canvas, CONFIG, CONST, deprecated, game, generation } from "../seat.ts";
import type { Actor } from "./actor.ts";
import { Document, type Operation } from "./document.ts";
import { userInterface } from "./interface.ts";
import { ForeignDocumentField, identity, integer, typeData } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import { TokenPlaceable } from "../canvas/token.ts";
import type { User } from "./user.ts";

interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface SpeakerOptions {
  actor?: Actor | null;
  token?: TokenDocument | TokenPlaceable | null;
  alias?: string;
}

const V13_MODES: Record<string, string> = { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" };

function withVisibility<T extends Data>(data: T, mode: string | undefined): T {
  const given = Array.isArray(data.whisper) && data.whisper.length > 0 ? data.whisper : undefined;
  const gms = given ?? ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
  const whisper = { public: [], ic: [], self: [game.userId], gm: gms, blind: gms }[mode ?? ""];
  if (!whisper) throw new Error(`This generation of Foundry has no such visibility mode.`);
  return Object.assign(data, { whisper, blind: mode === "blind" });
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage" as const;

  declare type: string;
  declare system: Data;
  declare style: number;
  declare author: User | null;
  declare timestamp: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override defineSchema(): Schema {
    const id = (): DocumentIdField => new DocumentIdField();
    return {
      ...identity(),
      ...typeData("ChatMessage"),
      style: integer(),
      author: new ForeignDocumentField("User", () => game.userId),
      timestamp: new NumberField({ initial: () => Date.now() }),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({ scene: id(), actor: id(), token: id(), alias: new StringField() }),
      whisper: new ArrayField(id()),
      blind: new BooleanField(),
      rolls: new ArrayField(new JSONField()),
      sound: new StringField({ nullable: true, initial: null }),
    };
  }

  static applyRollMode<T extends Data>(data: T, mode: string): T {
    if (generation > 13) deprecated("ChatMessage.applyRollMode");
    return withVisibility(data, V13_MODES[mode === "roll" ? String(game.settings.get("core", "rollMode")) : mode]);
  }

  static applyMode<T extends Data>(data: T, mode?: string): T {
    if (generation < 14) throw new Error("ChatMessage.applyMode does not exist before v14.");
    return withVisibility(data, mode ?? String(game.settings.get("core", "messageMode")));
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) => (wanted === "gm" ? user.isGM : user.name.toLowerCase() === wanted));
  }

  static getSpeaker({ actor, token, alias }: SpeakerOptions = {}): Speaker {
    const given = token ?? (actor ? actor.token : canvas.tokens.controlled[0]);
    const document = given instanceof TokenPlaceable ? given.document : given;
    const speaker = document?.actor ?? actor ?? game.user.character;
    return {
      scene: document?.parent?.id ?? null,
      token: document?.id ?? null,
      actor: speaker?.id ?? null,
      alias: alias ?? document?.name ?? speaker?.name ?? game.user.name,
    };
  }

  static getSpeakerActor(speaker?: Speaker): Actor | null {
    const token = game.scenes.get(speaker?.scene)?.tokens.get(speaker?.token);
    return token?.actor ?? game.actors.get(speaker?.actor) ?? null;
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get alias(): string {
    return this.speaker.alias || (this.speakerActor?.name ?? this.author?.name ?? "");
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a private roll was made. Other whispers are not shown at all. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll || this.whisper.length === 0) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User = game.user): number {
    return CONST.DOCUMENT_OWNERSHIP_LEVELS[user === this.author ? "OWNER" : "NONE"];
  }

  override prepareDerivedData(): void {
    const [rollClass] = CONFIG.Dice.rolls;
    const stored = this._source.rolls as string[];
    this.rolls = stored.map((json) => rollClass.fromJSON(json));
  }

  getRollData(): Data {
    return this.speakerActor?.getRollData() ?? {};
  }

  /** One entry of Export Chat Log. */
  export(): string {
    const words = new DOMParser().parseFromString(this.content, "text/html").body.textContent;
    const rolls = this.rolls.map(({ formula, total }) => `${formula} = ${total}`);
    return [`[${new Date(this.timestamp).toLocaleString("en-GB")}] ${this.alias}`, words, ...rolls].join("\n");
  }

  renderHTML(options?: Data): Promise<HTMLElement> {
    return userInterface.renderMessage(this, options);
  }

  override async _preCreate(data: Data, options: Operation, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { rollMode, messageMode } = options;
    const recipients = { whisper: this.whisper };
    if (typeof rollMode === "string") this.updateSource(ChatMessage.applyRollMode(recipients, rollMode));
    if (typeof messageMode === "string") this.updateSource(ChatMessage.applyMode(recipients, messageMode));
  }
}
