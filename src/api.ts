import { ask, type AskOptions } from "./actions/ask.ts";
import { aimed, moveQuestion } from "./actions/move.ts";
import type { AdviceOptions, Forecast, ForecastOptions } from "./apps/forecast/api.ts";
import { characterAt } from "./combat/actors.ts";
import { send } from "./combat/referee/sender.ts";
import { explainingRefusals, text } from "./foundry/text.ts";
import { keepOdds, opposedOdds, sumOdds } from "./rules/dice/odds.ts";
import type { Input } from "./rules/engine/form.ts";
import type { Command } from "./rules/engine/move.ts";
import type { Preview } from "./rules/engine/preview.ts";
import { outcomeOf } from "./rules/engine/sides.ts";
import { rowsOf, type Choice, type View } from "./rules/engine/view.ts";
import type { Phrase } from "./rules/text/phrase.ts";
import { Refusal, refuse } from "./rules/text/refusal.ts";

type Encounter = Combat.Implementation | null | undefined;

export type Sent = { ok: true } | { ok: false; reason: string };

const BUTTON_KEYS = new Set(["label", "hint", "tooltip", "confirm", "instant", "primary", "icon", "tucked", "words"]);

const required = (combat: Encounter): Combat.Implementation => combat ?? refuse("tracker.none");

/** A choice is a command with a button's dressing. Anything else is left for the referee to judge. */
function commandIn(given: Command & Partial<Choice>): Command {
  if (typeof given?.move !== "string") refuse("refusal.malformed");
  const entries = Object.entries(given).filter(([key]) => !BUTTON_KEYS.has(key));
  return { ...Object.fromEntries(entries), move: given.move };
}

function view(combat: Encounter = game.combat): View | undefined {
  return structuredClone(combat?.reading.view);
}

/** What macros and modules may rely on, at `game.system.api`. `docs/api.md` describes it. */
export const api = {
  keepOdds,
  sumOdds,
  opposedOdds,
  view,

  /** Rolls a `rating`, `skill` or `weapon`, or uses an `item`, as a click on the sheet would. */
  async roll(actor: Actor.Implementation | string, input: Input = {}, options?: AskOptions): Promise<boolean> {
    const { rollFromMacro } = await import("./actions/sheet-roll.ts");
    return rollFromMacro(typeof actor === "string" ? characterAt(actor) : actor, input, options);
  },

  /** Asks the players for a check by rating, skill, or both: "Agility + Running". */
  async request(name: string, targetNumber?: number): Promise<void> {
    const { postRequest } = await import("./actions/request.ts");
    await explainingRefusals(() => postRequest({ name, targetNumber }));
  },

  /** What this user may do now with a combatant. */
  choices(combatant: Combatant.Implementation | null | undefined): Choice[] {
    const fight = combatant && view(combatant.parent);
    return (fight && rowsOf(fight).find(({ id }) => id === combatant.id)?.choices) ?? [];
  },

  /** A move's questions, dice and odds, as its dialog would show them. Throws if it cannot be made now. */
  preview(command: Command, combat: Encounter = game.combat): Preview {
    return moveQuestion(required(combat), commandIn(command)).preview(command.input ?? {});
  },

  /** Opens a move's dialog. */
  async ask(command: Command, combat: Encounter = game.combat): Promise<boolean> {
    const made = await explainingRefusals(() => {
      const encounter = required(combat);
      return ask(moveQuestion(encounter, commandIn(command)), aimed(encounter, command));
    });
    return made ?? false;
  },

  /** Sends a command, and resolves once it is applied or refused. */
  async send(command: Command, combat: Encounter = game.combat): Promise<Sent> {
    try {
      return (await send(required(combat), commandIn(command))) ? { ok: true } : refuse("refusal.cancelled");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { ok: false, reason: text(error.reason) };
    }
  },

  /** Makes the next move by the NPCs' policy, whoever's it is. False once the fight is decided. */
  async playNext(combat: Encounter = game.combat): Promise<boolean> {
    const fight = combat?.reading.fight;
    if (fight && outcomeOf(fight)) return false;
    return (
      (await explainingRefusals(() => send(required(combat), { move: fight?.round ? "playNext" : "start" }))) ?? false
    );
  },

  /** Plays the encounter many times over, for a GM. Rejects if it cannot. */
  async forecast(options: ForecastOptions = {}, combat: Encounter = game.combat): Promise<Forecast> {
    return (await import("./apps/forecast/api.ts")).forecast(options, required(combat));
  },

  /** A command for an awaited combatant, for a GM. Rejects if there is none to give. */
  async advise(combatant: Combatant.Implementation, options: AdviceOptions = {}): Promise<Command> {
    return (await import("./apps/forecast/api.ts")).advise(combatant, options);
  },

  /** A phrase from a view, a choice or a preview, in the user's language. */
  text: (phrase: Phrase | undefined): string => text(phrase ?? ""),
};

export type Api = typeof api;
