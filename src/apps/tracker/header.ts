import { combatVisibility } from "../../combat/viewer.ts";
import { t, text } from "../../foundry/text.ts";
import type { Choice, View } from "../../rules/engine/view.ts";
import { headlineOf, isMyMove, promptContexts, type MovesContext } from "../awaited.ts";
import { choiceContext, type ChoiceContext } from "../choices.ts";

export interface EncounterContext {
  game: string | undefined;
  gameName: string | undefined;
  round: number;
  title: string;
  headline: string | undefined;
  mine: boolean | undefined;
  decided: boolean;
  canReset: boolean;
  prompts: MovesContext[];
  buttons: ChoiceContext[];
  toolsOpen: boolean;
  tools: ChoiceContext[];
  canUndo: boolean;
  undo: string;
}

/** The one of the GM's tools that moves play on just now, if any does. */
export function mainTool({ tools, round, over }: View): Choice | undefined {
  const shown = round && !over ? tools.filter(({ tucked }) => !tucked) : [];
  return shown.find(({ primary }) => primary) ?? shown.find(({ move }) => move === "playNpcs");
}

/** The main button, and after it in small print the few others that belong to this moment. */
export function nextButtons(view: View): ChoiceContext[] {
  const main = mainTool(view);
  const others = view.over ? [] : view.tools.filter((tool) => !tool.tucked && tool !== main);
  const buttons = [...(main ? [main] : []), ...others];
  return buttons.map((tool, place) => choiceContext({ ...tool, primary: tool === main }, place));
}

/** What the tracker's header and footer show of the encounter. */
export function encounterContext(combat: Combat.Implementation, toolsOpen: boolean): EncounterContext {
  const { view, ledger, problem, isDamaged } = combat.reading;
  const visibility = combatVisibility(combat);
  const undoable = game.user.isGM && !isDamaged ? ledger?.newest() : undefined;
  const tools = view?.tools ?? [];
  // A player is not told who does not fit, since the count alone could betray a hidden one.
  const trouble = problem && (game.user.isGM ? text(visibility.reveal(problem)) : t("shared.notStarted"));
  return {
    game: view?.ruleset,
    gameName: view && t(`game.${view.ruleset}`),
    round: combat.round,
    title: combat.round ? t("tracker.round", { round: combat.round }) : t("tracker.notStarted"),
    headline: view && !view.round && game.user.isGM ? t("tracker.readyToBegin") : view ? headlineOf(view) : trouble,
    mine: view && isMyMove(combat, view),
    canReset: isDamaged && game.user.isGM,
    decided: view?.outcome !== undefined,
    prompts: promptContexts(view),
    buttons: view ? nextButtons(view) : [],
    toolsOpen,
    tools: toolsOpen ? tools.filter(({ tucked }) => tucked).map(choiceContext) : [],
    canUndo: undoable !== undefined,
    undo: undoable ? t("tracker.undo", { command: visibility.reveal(undoable.label) }) : t("refusal.nothingToUndo"),
  };
}
