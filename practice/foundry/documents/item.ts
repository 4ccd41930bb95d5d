import type { Schema } from "../data/container-fields.ts";
import type { Data } from "../objects.ts";
import type { EmbeddedCollection } from "../document-collections.ts";
import { game, generation } from "../seat.ts";
import type { ActiveEffect } from "./active-effect.ts";
import { Actor } from "./actor.ts";
import { Document, type Operation } from "./document.ts";
import { userInterface } from "./interface.ts";
import { type Artwork, artwork, directoryEntry, EmbeddedCollectionField, typeData } from "./schema.ts";
import type { User } from "./user.ts";

export class Item extends Document {
  static override documentName = "Item" as const;

  declare name: string;
  declare img: string;
  declare type: string;
  declare system: Data;
  declare sort: number;
  declare effects: EmbeddedCollection<ActiveEffect>;

  static override defineSchema(): Schema {
    return {
      ...directoryEntry(),
      ...typeData("Item", []),
      img: artwork("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static createDialog(data: Data = {}): Promise<Document | undefined> {
    return userInterface.createDialog("Item", data);
  }

  static getDefaultArtwork(_data: Data): Artwork {
    return { img: "icons/svg/item-bag.svg" };
  }

  get actor(): Actor | null {
    return this.parent instanceof Actor ? this.parent : null;
  }

  getRollData(): Data {
    return this.system;
  }

  /** An effect that transfers starts its time when its item comes to an actor (dnd5e's issue 2935). */
  override async _preCreate(data: Data, options: Operation, user: User): Promise<boolean | void> {
    const started = this.effects.filter(({ transfer }) => transfer && generation === 13 && this.actor !== null);
    const effects = started.map(({ id }) => ({ _id: id, duration: { startTime: game.time.worldTime } }));
    if (effects.length > 0) this.updateSource({ effects });
    return super._preCreate(data, options, user);
  }
}
