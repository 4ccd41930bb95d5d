import { appearanceFinder, type Appearance } from "../cards/cast.ts";
import { characterAt } from "../combat/actors.ts";
import { visibilityFor } from "../combat/viewer.ts";
import { isCharacter, type CharacterActor } from "../data/actor.ts";
import type { Form, Input } from "../rules/engine/form.ts";
import type { Visibility } from "../rules/engine/visibility.ts";
import { attempt, Refusal, refuse } from "../rules/text/refusal.ts";
import { aim, targetedTokens } from "./aim.ts";

/** What a user may know outside a fight, where characters go by their UUIDs. */
export function worldVisibility(user: User.Implementation = game.user): Visibility {
  const appearanceOf = appearanceFinder();
  const found = new Map<string, Appearance>();
  return visibilityFor(user, (uuid) => {
    const actor = found.has(uuid) ? undefined : characterAt(uuid);
    if (actor) found.set(uuid, appearanceOf(actor));
    return found.get(uuid);
  });
}

/** The others of the same game whom this user has targeted, is fighting, or knows from the sidebar. */
export function othersKnownTo(me: CharacterActor): CharacterActor[] {
  const fighting = game.combat?.combatants.contents ?? [];
  // An actor whose tokens are fighting is listed as those tokens, not beside them.
  const onField = new Set(fighting.map(({ actorId }) => actorId));
  const known = [
    ...targetedTokens().map(({ actor }) => actor),
    ...fighting.map(({ actor }) => actor),
    ...game.actors.filter((actor) => !onField.has(actor.id) && (actor.visible || actor.hasPlayerOwner)),
  ];
  return [...new Set(known)].filter(isCharacter).filter((actor) => actor !== me && actor.type === me.type);
}

/** The input, aimed outside a fight. */
export function aimedFrom(me: CharacterActor, input: Input): Input {
  return aim(input, me.uuid, (token) => token.actor?.uuid ?? token.uuid);
}

export function selectedCharacters(): CharacterActor[] {
  return [...new Set((canvas.tokens?.controlled ?? []).map(({ actor }) => actor).filter(isCharacter))];
}

/** The user's own character: the one assigned to them, or a player's only one. */
export function ownCharacter(): CharacterActor | undefined {
  if (isCharacter(game.user.character)) return game.user.character;
  const owned = game.user.isGM
    ? []
    : game.actors.contents.flatMap((actor) => (isCharacter(actor) && actor.isOwner ? actor : []));
  return owned.length === 1 ? owned[0] : undefined;
}

/** @throws Refusal */
export function requireOwnCharacter(actor: Actor.Implementation | null | undefined): CharacterActor {
  if (!isCharacter(actor)) refuse("refusal.noCharacter");
  return actor.isOwner ? actor : refuse("refusal.notYours");
}

/** Asks which of `characters` something is for, and then the `rest`, which stays on show while nobody is ticked. */
export function askWho<Rest>(
  form: Form,
  characters: readonly CharacterActor[],
  usual: readonly CharacterActor[],
  rest: () => Rest,
): [CharacterActor[], Rest] {
  const appearanceOf = appearanceFinder();
  const options = characters.map((actor) => ({ ...appearanceOf(actor), actor }));
  const initial = options.filter(({ actor }) => usual.includes(actor));
  const chosen = attempt(() => form.several("who", options, ({ name }) => name, options.length, initial));
  const answers = rest();
  return chosen instanceof Refusal ? refuse("request.chooseWho") : [chosen.map(({ actor }) => actor), answers];
}
