import { systemPath } from "../foundry/system.ts";
import { ratingIds } from "../rules/character.ts";
import { findRuleSet, RULE_SETS } from "../rules/registry.ts";
import { characterModel, CharacterModel } from "./actors/model.ts";
import { trackIds } from "./actors/schema.ts";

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

/** Fills every track. */
export async function rest(actor: CharacterActor): Promise<void> {
  const tracks = Object.entries(actor.system.tracks).map(([id, { max }]) => [id, { value: max }]);
  await actor.update({ system: Object.fromEntries(tracks) });
}

class SystemActor<Type extends Actor.SubType = Actor.SubType> extends Actor<Type> {
  static override getDefaultArtwork(data: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    if (!findRuleSet(data.type)) return super.getDefaultArtwork(data);
    const img = systemPath(`assets/actors/${data.type}.svg`);
    return { img, texture: { src: img } };
  }

  /** `@strength` is a rating, `@health` a derived number, and `@tracks.health.value` what is left of a track. */
  override getRollData(): Record<string, unknown> {
    if (!isCharacter(this)) return super.getRollData();
    const { character, stats, tracks } = this.system;
    const { ratings, bonuses } = character;
    return structuredClone({ ...stats.derived, ...ratings, ratings, bonuses, tracks });
  }
}

export function registerActors(): void {
  CONFIG.Actor.documentClass = SystemActor;
  for (const rules of RULE_SETS) {
    const value = ratingIds(rules.sheet.groups).map((id) => `ratings.${id}`);
    CONFIG.Actor.dataModels[rules.id] = characterModel(rules);
    CONFIG.Actor.trackableAttributes[rules.id] = { bar: trackIds(rules.sheet), value };
  }
}
