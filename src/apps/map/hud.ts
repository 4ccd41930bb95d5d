import { draw } from "../../foundry/templates.ts";
import { text } from "../../foundry/text.ts";
import { rowsOf } from "../../rules/engine/view.ts";
import { movementInUnits } from "../../rules/movement/measure.ts";
import { movesContext, headlineOf } from "../awaited.ts";
import { pressChoice } from "../choices.ts";
import { keepFocusWithin } from "../focus.ts";
import { fightOf, walkerOf } from "./walker.ts";

type TokenHUD = foundry.applications.hud.TokenHUD;

/** What the tracker's row would offer this user for the token's fighter, and how far they can still walk. */
async function drawMoves(token: TokenDocument.Implementation): Promise<string> {
  const found = fightOf(token);
  const view = found?.combat.reading.view;
  const row = view && rowsOf(view).find(({ id }) => id === found.me.id);
  const moves = row && movesContext(row);
  if (!view || !row || !moves) return "";
  const walker = walkerOf(token);
  const cells = walker && !walker.refusal ? walker.fight.rules.movement.available(walker.fight, walker.me) : undefined;
  return draw("hud", {
    game: view.ruleset,
    moves,
    question: row.prompted ? headlineOf(view) : undefined,
    meter: row.meter && { ...row.meter, label: text(row.meter.label) },
    movement: walker && cells !== undefined ? text(movementInUnits(walker.map, cells)) : undefined,
  });
}

/** Core's HUD, with the fighter's buttons under it. */
export class FighterHUD extends foundry.applications.hud.TokenHUD {
  readonly #moves = Object.assign(document.createElement("div"), { className: "pkp pkp-hud" });
  #drawn = "";

  constructor(...args: ConstructorParameters<typeof foundry.applications.hud.TokenHUD>) {
    super(...args);
    this.#moves.addEventListener("click", (event) => {
      const button = (event.target as Element).closest<HTMLElement>("[data-action=choice]");
      if (button && this.rendered) void pressChoice(fightOf(this.document)?.combat, event, button);
    });
    // The HUD is a form, which would take words typed here for a change to one of the token's bars.
    this.#moves.addEventListener("change", (event) => event.stopPropagation());
  }

  protected override async _onRender(...args: Parameters<TokenHUD["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    await this.redrawMoves();
    this.element.append(this.#moves);
  }

  /** Leaves the buttons alone if they are the same, so that nothing typed or half pressed is lost. */
  async redrawMoves(): Promise<void> {
    const token = this.document as TokenDocument.Implementation | undefined;
    const html = token ? await drawMoves(token) : "";
    if (html === this.#drawn || token !== this.document) return;
    this.#drawn = html;
    keepFocusWithin(this.#moves, () => (this.#moves.innerHTML = html));
    for (const input of this.#moves.querySelectorAll("input")) input.setAttribute("form", "");
  }
}

export function redrawHud(): void {
  const hud = canvas.ready ? canvas.tokens?.hud : undefined;
  if (hud instanceof FighterHUD && hud.rendered) void hud.redrawMoves();
}
