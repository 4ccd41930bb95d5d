import { moveTracks } from "../combat/actors.ts";
import { send } from "../combat/referee/sender.ts";
import { isCharacter, type CharacterActor } from "../data/actor.ts";
import { text } from "../foundry/text.ts";
import { SHARED_SCOPE } from "../rules/engine/apply.ts";
import { Form, type Input } from "../rules/engine/form.ts";
import { askHarm } from "../rules/engine/gm-moves.ts";
import { previewOf } from "../rules/engine/preview.ts";
import type { RuleSet } from "../rules/engine/rule-set.ts";
import { ALL_SEEING } from "../rules/engine/visibility.ts";
import { titleOf } from "../rules/engine/view.ts";
import { say } from "../rules/text/phrase.ts";
import { refuse } from "../rules/text/refusal.ts";
import { ask } from "./ask.ts";

/** Those in the running fight get it as a command, which can be undone; the rest, directly. */
async function harm(rules: RuleSet, actors: Set<CharacterActor>, input: Input): Promise<void> {
  const { track, amount } = askHarm(new Form(SHARED_SCOPE, input, ALL_SEEING), rules);
  const { combat } = game;
  const inFight = combat?.round ? combat.combatants.contents : [];
  const fighters = inFight.filter(({ actor }) => isCharacter(actor) && actors.delete(actor)).map(({ id }) => id);
  if (combat && fighters.length) await send(combat, { move: "harm", input: { ...input, fighters: fighters.join() } });
  await Promise.all([...actors].map((actor) => moveTracks(actor, { [track]: -amount })));
}

/** Lets the GM damage or heal the selected tokens, or else the targeted ones. */
export async function harmChosen(rules: RuleSet, input: Input): Promise<void> {
  const selected = canvas.tokens?.controlled ?? [];
  const tokens = selected.length ? selected : [...game.user.targets];
  const actors = tokens
    .map(({ actor }) => actor)
    .filter((actor) => actor?.type === rules.id)
    .filter(isCharacter);
  if (!actors.length) refuse("refusal.noTokens", { game: say(`game.${rules.id}`) });
  const title = titleOf({ scope: SHARED_SCOPE, name: "harm" });
  await ask(
    {
      id: JSON.stringify(["harm", input, actors.map(({ uuid }) => uuid)]),
      game: rules.id,
      subject: text(actors.map((actor) => actor.token?.name ?? actor.name)),
      preview: (answers) =>
        previewOf(title, SHARED_SCOPE, answers, ALL_SEEING, (form) => {
          askHarm(form, rules);
          return {};
        }),
      submit: (answers) => harm(rules, new Set(actors), answers),
    },
    input,
  );
}
