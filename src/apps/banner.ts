import { showTracker } from "../foundry/sidebar.ts";
import { templatePath } from "../foundry/system.ts";
import { loadPartials } from "../foundry/templates.ts";
import { t } from "../foundry/text.ts";
import { awaitedRows, movesContext, headlineOf, isMyMove, type MovesContext } from "./awaited.ts";
import { pressChoice, type ChoiceContext } from "./choices.ts";
import { keepFocusWithin } from "./focus.ts";
import { nextButtons } from "./tracker/header.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type BannerContext = foundry.applications.api.ApplicationV2.RenderContext &
  Partial<{ game: string; headline: string; awaited: MovesContext[]; buttons: ChoiceContext[] }>;

const MOST_AWAITED = 2;

function trackerShows(combat: Combat.Implementation): boolean {
  const open = (ui.sidebar.expanded && ui.combat.active) || ui.combat.popout?.rendered === true;
  return open && ui.combat.viewed === combat;
}

/** The encounter that waits on this user where they cannot see it. */
function unseenFight(): Combat.Implementation | undefined {
  return game.combats.find((combat) => {
    const view = combat.active && combat.round && !trackerShows(combat) ? combat.reading.view : undefined;
    return view !== undefined && isMyMove(combat, view);
  });
}

/** Tells whoever is awaited, with their buttons, while the tracker is closed. */
class Banner extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "pkp-banner",
    classes: ["pkp"],
    window: { frame: false, positioned: false },
    actions: { choice: Banner.#onChoice, tracker: showTracker },
  };
  static override PARTS = { banner: { template: templatePath("tracker/banner") } };

  protected override async _prepareContext(): Promise<BannerContext> {
    await loadPartials();
    const combat = unseenFight();
    const view = combat?.reading.view;
    if (!combat || !view) return {};
    return {
      game: view.ruleset,
      headline: headlineOf(view),
      awaited: awaitedRows(combat, view)
        .slice(0, MOST_AWAITED)
        .flatMap((row) => movesContext(row) ?? []),
      buttons: nextButtons(view),
    };
  }

  protected override _replaceHTML(...args: Parameters<InstanceType<typeof ApplicationV2>["_replaceHTML"]>): void {
    keepFocusWithin(args[1], () => super._replaceHTML(...args));
  }

  static #onChoice(event: PointerEvent, button: HTMLElement): void {
    void pressChoice(unseenFight(), event, button);
  }
}

function announcement(): string {
  const { combat } = game;
  const view = combat?.round ? combat.reading.view : undefined;
  if (!combat || !view) return "";
  const slots = { round: view.round, headline: headlineOf(view) };
  return t(isMyMove(combat, view) ? "tracker.announceMine" : "tracker.announce", slots);
}

/** Shows the banner, and tells screen readers of each change of turn. */
export function alertAwaitedUsers(): void {
  const banner = new Banner();
  const speaker = Object.assign(document.createElement("div"), { className: "pkp pkp-sr", role: "status" });
  document.body.append(speaker);

  let shown = false;
  const update = foundry.utils.debounce(() => {
    const wanted = unseenFight() !== undefined;
    if (wanted || shown) void banner.render({ force: true });
    shown = wanted;
    const words = announcement();
    if (speaker.textContent !== words) speaker.textContent = words;
  }, 0);
  const hooks = [
    "pinKeepPool.fightChanged",
    "changeSidebarTab",
    "collapseSidebar",
    "userConnected",
    "renderCombatTracker",
    "closeCombatTracker",
  ] as const;
  for (const hook of hooks) Hooks.on(hook, update);
  update();
}
