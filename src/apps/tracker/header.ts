import { combatVisibility } from "../../combat/viewer.ts";
import { t, text } from "../../foundry/text.ts";
import { headlineOf, isMyMove, promptContexts } from "../call.ts";
import { choiceContext } from "../choices.ts";

/** What the tracker's header and footer show of the encounter. */
export function encounterContext(combat: Combat.Implementation, toolsOpen: boolean): object {
  const { view, fight, ledger, problem, isDamaged } = combat.reading;
  const visibility = combatVisibility(combat);
  const undoable = game.user.isGM && !isDamaged ? ledger?.newest() : undefined;
  const tools = view?.tools ?? [];
  // A player is not told who does not fit, since the count alone could betray a hidden one.
  const trouble = problem && (game.user.isGM ? text(visibility.reveal(problem)) : t("shared.notStarted"));
  return {
    game: view?.ruleset,
    gameName: view && t(`game.${view.ruleset}`),
    icon: fight?.rules.icon,
    round: combat.round,
    title: combat.round ? t("tracker.round", { round: combat.round }) : t("tracker.notStarted"),
    headline: view && !view.round && game.user.isGM ? t("tracker.readyToBegin") : view ? headlineOf(view) : trouble,
    mine: view && isMyMove(combat, view),
    canReset: isDamaged && game.user.isGM,
    decided: view?.outcome !== undefined,
    prompts: promptContexts(view),
    buttons: tools.filter(({ tucked }) => !tucked).map(choiceContext),
    toolsOpen,
    tools: toolsOpen ? tools.filter(({ tucked }) => tucked).map(choiceContext) : [],
    canUndo: undoable !== undefined,
    undo: undoable ? t("tracker.undo", { command: visibility.reveal(undoable.label) }) : t("refusal.nothingToUndo"),
  };
}
