import { WorldCollection } from "../document-collections.ts";
import type { Schema } from "../data/container-fields.ts";
import { BooleanField, NumberField } from "../data/fields.ts";
import { Hooks } from "../hooks.ts";
import { type Data, getProperty } from "../objects.ts";
import { CONFIG, deprecated, game, ui } from "../seat.ts";
import type { Combatant } from "./combatant.ts";
import type { Document } from "./document.ts";
import { userInterface } from "./interface.ts";
import { OrderedCombat } from "./ordered-combat.ts";
import type { Scene } from "./scene.ts";
import { EmbeddedCollectionField, ForeignDocumentField, identity, integer, typeData } from "./schema.ts";
import type { TokenDocument } from "./token.ts";

async function moveTo<C extends Combat>(combat: C, round: number, turn: number | null, direction: 1 | -1): Promise<C> {
  const changes = { round, turn };
  const options = { direction, worldTime: { delta: combat.getTimeDelta(combat.round, combat.turn, round, turn) } };
  Hooks.callAll(round === combat.round ? "combatTurn" : "combatRound", combat, changes, options);
  await combat.update(changes, options);
  return combat;
}

export class Combat extends OrderedCombat {
  static override documentName = "Combat" as const;
  static CONFIG_SETTING = "combatTrackerConfig";

  declare type: string;
  declare system: Data;
  declare scene: Scene | null;
  declare active: boolean;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...typeData("Combat"),
      scene: new ForeignDocumentField("Scene"),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: new BooleanField(),
      round: new NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 0 }),
      turn: new NumberField({ required: true, integer: true, min: 0 }),
      sort: integer(),
    };
  }

  get settings(): { skipDefeated: boolean } {
    return game.combats.settings;
  }

  override get visible(): boolean {
    return true;
  }

  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantByActor(): never {
    return deprecated("Combat#getCombatantByActor");
  }

  getTimeDelta(fromRound: number, fromTurn: number | null, toRound: number, toTurn: number | null): number {
    const rounds = Math.max(toRound, 1) - Math.max(fromRound, 1);
    const turns = rounds * this.turns.length + (toTurn ?? 0) - (fromTurn ?? 0);
    return rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime;
  }

  activate(): Promise<Document[]> {
    return Combat.updateDocuments(game.combats.map(({ id }) => ({ _id: id, active: id === this.id })));
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  async nextTurn(): Promise<this> {
    const { skipDefeated } = this.settings;
    const next = this.turns.findIndex((c, index) => index > (this.turn ?? -1) && !(skipDefeated && c.isDefeated));
    return next < 0 || !this.started ? this.nextRound() : moveTo(this, this.round, next, 1);
  }

  async nextRound(): Promise<this> {
    return moveTo(this, this.round + 1, this.turn === null ? null : 0, 1);
  }

  async previousTurn(): Promise<this> {
    return this.turn ? moveTo(this, this.round, this.turn - 1, -1) : this.previousRound();
  }

  async previousRound(): Promise<this> {
    if (!this.started) return this;
    return moveTo(this, this.round - 1, this.round === 1 ? null : Math.max(this.turns.length - 1, 0), -1);
  }

  async endCombat(): Promise<this> {
    if (await userInterface.confirm("End Encounter?", "End this encounter and empty the tracker?")) await this.delete();
    return this;
  }

  async rollInitiative(ids: string | string[], { formula }: { formula?: string } = {}): Promise<this> {
    const updates: Data[] = [];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      updates.push({ _id: combatant.id, initiative: roll.total });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }

  rollAll(options?: { formula?: string }): Promise<this> {
    const waiting = this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
    return this.rollInitiative(
      waiting.map(({ id }) => id),
      options,
    );
  }

  rollNPC(options?: { formula?: string }): Promise<this> {
    const waiting = this.combatants.filter(({ isOwner, isNPC, initiative }) => isOwner && isNPC && initiative === null);
    return this.rollInitiative(
      waiting.map(({ id }) => id),
      options,
    );
  }

  async resetAll(): Promise<this> {
    const combatants = this.combatants.map(({ id }) => ({ _id: id, initiative: null }));
    await this.update({ combatants }, { turnEvents: false });
    return this;
  }
}

export class CombatEncounters extends WorldCollection<Combat> {
  get settings(): { skipDefeated: boolean } {
    return game.settings.get("core", Combat.CONFIG_SETTING) as { skipDefeated: boolean };
  }

  /** The encounters of the active scene, and those tied to no scene. */
  get combats(): Combat[] {
    return this.filter(({ scene }) => scene?.active ?? true);
  }

  get active(): Combat | undefined {
    return this.combats.find(({ active }) => active);
  }

  get viewed(): Combat | null {
    return (getProperty(ui, "combat.viewed") as Combat | undefined) ?? null;
  }
}
