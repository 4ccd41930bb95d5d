import type { Schema } from "../data/container-fields.ts";
import { BooleanField, DocumentIdField, NumberField } from "../data/fields.ts";
import type { Roll } from "../dice/index.ts";
import type { Data } from "../objects.ts";
import { CONFIG, CONST, game } from "../seat.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { Document, type Operation } from "./document.ts";
import { identity, text, typeData } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

/** Tries a write on a copy of the combat, to find the index at which the same combatant keeps the turn. */
function keepTurn(operation: Operation, changes: unknown, removed: string[] = []): void {
  const combat = operation.parent as Combat | null;
  if (!combat?.combatant || "combatTurn" in operation) return;
  const from = combat.turns.indexOf(combat.combatant);
  const keeper = combat.turns.slice(from).find(({ id }) => !removed.includes(id));
  const copy = combat.clone({
    combatants: combat.combatants.filter(({ id }) => !removed.includes(id)).map((c) => c._source),
  });
  copy.updateSource({ combatants: changes });
  operation.combatTurn = Math.max(
    copy.setupTurns().findIndex(({ id }) => id === keeper?.id),
    0,
  );
}

export class Combatant extends Document {
  static override documentName = "Combatant" as const;

  declare parent: Combat | null;
  declare type: string;
  declare system: Data;
  declare name: string;
  declare img: string;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;
  declare resource: null;
  declare turnNumber: number | undefined;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...typeData("Combatant"),
      name: text(),
      img: text(),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      group: new DocumentIdField(),
      initiative: new NumberField({ required: true }),
      hidden: new BooleanField(),
      defeated: new BooleanField(),
    };
  }

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId ?? this.parent?.scene?.id)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get players(): User[] {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) ?? false);
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }

  override prepareDerivedData(): void {
    const { token } = this;
    this.name ||= token?.name || (this.actor?.name ?? "Unknown combatant");
    this.img ||= token?.texture.src || (this.actor?.img ?? CONST.DEFAULT_TOKEN);
    this.resource = null;
  }

  getInitiativeRoll(formula = this._getInitiativeFormula()): Roll {
    const [rollClass] = CONFIG.Dice.rolls;
    return new rollClass(formula, this.actor?.getRollData());
  }

  protected _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula ?? game.system.initiative);
  }

  static override async _preCreateOperation(_combatants: Document[], operation: Operation): Promise<void> {
    keepTurn(operation, operation.data);
  }

  static override async _preUpdateOperation(_combatants: Document[], operation: Operation): Promise<void> {
    keepTurn(operation, operation.updates);
  }

  static override async _preDeleteOperation(combatants: Document[], operation: Operation): Promise<void> {
    keepTurn(
      operation,
      [],
      combatants.map(({ id }) => id),
    );
  }
}
