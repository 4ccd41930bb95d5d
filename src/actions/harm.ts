import { appearanceFinder } from "../cards/cast.ts";
import { send } from "../combat/referee/sender.ts";
import { isCharacter, type CharacterActor } from "../data/actor.ts";
import { text } from "../foundry/text.ts";
import { SHARED_SCOPE } from "../rules/engine/apply.ts";
import type { Input } from "../rules/engine/form.ts";
import { askHarm } from "../rules/engine/gm-tools.ts";
import { previewOf } from "../rules/engine/preview.ts";
import { titleOf } from "../rules/engine/view.ts";
import { ALL_SEEING } from "../rules/engine/visibility.ts";
import { say, type RollMode } from "../rules/text/phrase.ts";
import { refuse } from "../rules/text/refusal.ts";
import { amountDice } from "../rules/uses/amount.ts";
import { targetedTokens } from "./aim.ts";
import { ask, type AskOptions } from "./ask.ts";
import { ownCharacter, selectedCharacters } from "./characters.ts";
import { harmFreely } from "./errands.ts";

/** The selected tokens' characters, or else the targeted ones, or else a player's own. */
function chosenCharacters(gameId: string | undefined): [CharacterActor, ...CharacterActor[]] {
  const targeted = [...new Set(targetedTokens().map(({ actor }) => actor))].filter(isCharacter);
  const own = game.user.isGM ? undefined : ownCharacter();
  // A player's own token is nearly always selected, so their targets say more.
  const choices = game.user.isGM
    ? [selectedCharacters(), targeted]
    : [targeted, selectedCharacters(), own ? [own] : []];
  const [first, ...rest] = choices.find((actors) => actors.length) ?? [];
  if (!first) refuse("harm.noTokens");
  const type = gameId ?? first.type;
  if ([first, ...rest].some((actor) => actor.type !== type)) refuse("refusal.noTokens", { game: say(`game.${type}`) });
  return [first, ...rest];
}

/** A GM's change to those in the running fight is a command, which can be undone. Any other is an errand. */
async function harm(actors: readonly CharacterActor[], input: Input, mode: RollMode): Promise<boolean> {
  const { combat } = game;
  const fighting = combat?.round && game.user.isGM ? combat.combatants.contents : [];
  const ids = actors.flatMap((actor) => fighting.find((combatant) => combatant.actor === actor)?.id ?? []);
  if (combat && ids.length === actors.length)
    return send(combat, { move: "harm", input: { ...input, fighters: ids } }, { mode });
  await harmFreely({ uuids: actors.map(({ uuid }) => uuid), input, mode });
  return true;
}

/** Damages or heals the chosen tokens, by an `amount` or by dice in a `formula`. */
export async function harmChosen(input: Input, options: AskOptions & { game?: string }): Promise<void> {
  const actors = chosenCharacters(options.game);
  if (actors.some(({ isOwner }) => !isOwner)) refuse("harm.notYours");
  const { rules } = actors[0].system;
  const title = titleOf({ scope: SHARED_SCOPE, name: "harm" });
  await ask(
    {
      id: JSON.stringify(["harm", input, actors.map(({ uuid }) => uuid)]),
      game: rules.id,
      subject: text(actors.map(appearanceFinder()).map(({ name }) => name)),
      preview: (answers) =>
        previewOf(title, SHARED_SCOPE, answers, ALL_SEEING, (form) => {
          const { amount } = askHarm(form, rules);
          if (rules.sheet.tracks.filter(({ vital }) => vital).length > 1 && !form.has("track"))
            form.guess("track", title);
          return { dice: amount.count ? amountDice(amount) : undefined };
        }),
      submit: (answers, _, { mode }) => harm(actors, answers, mode),
    },
    input,
    options,
  );
}
