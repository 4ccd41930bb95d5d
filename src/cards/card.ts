import { StoredModel, unlessRefused } from "../data/format.ts";
import { refuse } from "../rules/text/refusal.ts";
import type { Card } from "./schema.ts";
import { decodeCard } from "./stored.ts";

const { BooleanField, StringField } = foundry.data.fields;

function cardFields() {
  return {
    ...StoredModel.defineSchema(),
    /** What `encodeCard` gave. */
    json: new StringField({ required: true, initial: "" }),
    undone: new BooleanField(),
  };
}

/** Cards are read only when wanted, since a world loads all its messages. */
const decoded = new WeakMap<CardModel, { json: string; card: Card | undefined }>();

export class CardModel extends StoredModel<ReturnType<typeof cardFields>, ChatMessage.Implementation> {
  static override defineSchema(): ReturnType<typeof cardFields> {
    return cardFields();
  }

  /** Undefined if it is damaged, or a newer version wrote it. */
  get card(): Card | undefined {
    const { json } = this;
    if (decoded.get(this)?.json !== json)
      decoded.set(this, { json, card: this.isNewer ? undefined : decodeCard(json, this.format) });
    return decoded.get(this)?.card;
  }

  /** A referee who did not see a command's card deleted would take it for one still to be posted. */
  protected override _preDelete(): Promise<boolean> {
    return unlessRefused(() => {
      if (!game.users.activeGM && this.card?.combat) refuse("refusal.noGm");
    });
  }
}

export function cardOf(message: ChatMessage.Implementation | undefined): Card | undefined {
  return message?.system instanceof CardModel ? message.system.card : undefined;
}
