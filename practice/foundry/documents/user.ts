import { WorldCollection } from "../document-collections.ts";
import type { Schema } from "../data/container-fields.ts";
import { DocumentIdField, ObjectField } from "../data/fields.ts";
import { hide } from "../data/model.ts";
import type { Data } from "../objects.ts";
import { CONST, game } from "../seat.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import type { Macro } from "./macro.ts";
import { identity, integer, requiredName, text } from "./schema.ts";
import type { TokenPlaceable } from "../canvas/token.ts";

export class User extends Document {
  static override documentName = "User" as const;

  declare name: string;
  declare role: number;
  declare color: string;
  declare hotbar: Record<string, string>;
  declare active: boolean;
  declare targets: Set<TokenPlaceable>;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      name: requiredName(),
      role: integer(CONST.USER_ROLES.PLAYER),
      color: text("#888888"),
      character: new DocumentIdField(),
      hotbar: new ObjectField(),
    };
  }

  protected override _configure(options: Data): void {
    super._configure(options);
    hide(this, { active: false, targets: new Set() });
  }

  /** Looked up on reading, because users load before actors. */
  get character(): Actor | null {
    return game.actors.get(this._source.character as string | null) ?? null;
  }

  set character(_stored: unknown) {}

  get isGM(): boolean {
    return this.role >= CONST.USER_ROLES.ASSISTANT;
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  override getUserLevel(user: User = game.user): number {
    return CONST.DOCUMENT_OWNERSHIP_LEVELS[user === this ? "OWNER" : "NONE"];
  }

  /** Core's default permissions: players may write script macros, and do nothing else that is asked about here. */
  can(permission: string): boolean {
    return this.isGM || permission === "MACRO_SCRIPT";
  }

  assignHotbarMacro(macro: Macro | null, slot: number | string): Promise<this | undefined> {
    const slots = { ...this.hotbar, [slot]: macro?.id };
    const hotbar = Object.fromEntries(Object.entries(slots).filter(([, id]) => id));
    return this.update({ hotbar }, { recursive: false });
  }
}

export class Users extends WorldCollection<User> {
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    const connected = this.filter((user) => user.active && user.isGM);
    return connected.sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}
