import { systemPath } from "../foundry/system.ts";
import { ratingIds } from "../rules/character.ts";
import { findGame, GAMES } from "../rules/games.ts";
import { characterModel, CharacterModel } from "./actors/model.ts";
import { trackIds } from "./actors/schema.ts";
import { linkCharacter } from "./actors/token.ts";
import { lastGame } from "./last-game.ts";

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    Actor: Record<string, typeof CharacterModel>;
  }
}

/** An actor of one of our games, as opposed to a module's. */
export type CharacterActor = Actor.Implementation & { system: CharacterModel };

export function isCharacter(actor: Actor.Implementation | null | undefined): actor is CharacterActor {
  return actor?.system instanceof CharacterModel;
}

/** An update's option: the actors that no player owned before it. */
interface Ownerless {
  ownerless?: string[];
}

class SystemActor<Type extends Actor.SubType = Actor.SubType> extends Actor<Type> {
  static override getDefaultArtwork(data: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    if (!findGame(data.type)) return super.getDefaultArtwork(data);
    const img = systemPath(`assets/actors/${data.type}.svg`);
    return { img, texture: { src: img } };
  }

  static override createDialog(
    ...[data, ...rest]: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    return super.createDialog({ type: lastGame()?.id, ...data }, ...rest);
  }

  protected override async _preUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions & Ownerless,
    user: User.Implementation,
  ): Promise<boolean | void> {
    const changesOwners = Object.keys(changes).some((key) => key.endsWith("ownership"));
    if (changesOwners && !this.hasPlayerOwner) (options.ownerless ??= []).push(this.uuid);
    return super._preUpdate(changes, options, user);
  }

  protected override _onUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation & Ownerless,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    const isGiven = options.ownerless?.includes(this.uuid) && this.hasPlayerOwner;
    if (isGiven && userId === game.userId && isCharacter(this) && !this.isToken && !this.pack) void linkCharacter(this);
  }

  /** v14 applies its final phase of effects after the model has worked out what they come to. */
  override prepareData(): void {
    super.prepareData();
    if (isCharacter(this)) this.system.showPlayedValues();
  }

  /** `@strength` is a rating, `@health` a derived number, and `@tracks.health.value` what is left of a track. */
  override getRollData(): Record<string, unknown> {
    // v14 also asks as it applies effects, which is before the model has worked anything out.
    if (!isCharacter(this) || !this.system.played) return super.getRollData();
    const { played, stats, tracks } = this.system;
    const { ratings, bonuses } = played;
    return structuredClone({ ...stats.derived, ...ratings, ratings, bonuses, tracks });
  }
}

export function registerActors(): void {
  CONFIG.Actor.documentClass = SystemActor;
  for (const rules of GAMES) {
    const value = ratingIds(rules.sheet.groups).map((id) => `ratings.${id}`);
    CONFIG.Actor.dataModels[rules.id] = characterModel(rules);
    CONFIG.Actor.trackableAttributes[rules.id] = { bar: trackIds(rules.sheet), value };
  }
}
