import type { Challenge } from "../rules/engine/check.ts";
import type { Line } from "../rules/engine/events.ts";
import { refuse } from "../rules/text/refusal.ts";
import { StoredModel, unlessRefused } from "../data/format.ts";

/** Someone whom a card mentions, as they were when it was posted. */
export interface CastMember {
  uuid: string;
  hidden: boolean;
  speaker: { alias: string; actor: string | null; token: string | null; scene: string | null };
}

/** A check named in a journal or asked for by the GM, for a character of any game that has it. */
export interface CheckRequest {
  /** A rating or a skill, as typed. */
  name: string;
  targetNumber?: number | undefined;
}

/** What a chat card holds. Each viewer draws it for themselves. */
export interface Card {
  game: string;
  lines: Line[];
  cast: Record<string, CastMember>;
  /** The id of the encounter whose command this reports. */
  combat?: string;
  /** An opposed roll that waits for its answer. */
  challenge?: Challenge | undefined;
  /** The id of the challenge that this answers. */
  answers?: string;
  /** A check that the GM asks everyone for. */
  request?: CheckRequest;
  /** The GM's first card. */
  welcome?: true;
}

const { BooleanField, StringField } = foundry.data.fields;

function cardSchema() {
  return {
    ...StoredModel.defineSchema(),
    /** A `Card` as JSON: one value, which Foundry neither merges nor expands. */
    json: new StringField({ required: true, initial: "" }),
    undone: new BooleanField(),
  };
}

export class CardModel extends StoredModel<ReturnType<typeof cardSchema>, ChatMessage.Implementation> {
  static override defineSchema(): ReturnType<typeof cardSchema> {
    return cardSchema();
  }

  /** Undefined if a newer version wrote it. */
  declare card: Card | undefined;

  override prepareDerivedData(): void {
    this.card = this.json && !this.isNewer ? (JSON.parse(this.json) as Card) : undefined;
  }

  /** A referee who did not see a command's card deleted would take it for one still to be posted. */
  protected override _preDelete(): Promise<boolean> {
    return unlessRefused(() => {
      if (this.card?.combat && !game.users.activeGM) refuse("refusal.noGm");
    });
  }
}

export function cardOf(message: ChatMessage.Implementation): Card | undefined {
  return message.system instanceof CardModel ? message.system.card : undefined;
}
