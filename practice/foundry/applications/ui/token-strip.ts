import type { TokenDocument } from "../../documents/index.ts";
import { Hooks } from "../../hooks.ts";
import { game } from "../../seat.ts";
import { debounce } from "../../utils.ts";
import { h } from "../dom.ts";
import { TokenView } from "./token-view.ts";

const WATCHED = ["Scene", "Token", "Actor", "ActiveEffect", "Item", "Combat", "Combatant"];

function visibleTokens(): TokenDocument[] {
  const tokens = game.scenes.active?.tokens.contents ?? [];
  if (game.user.isGM) return tokens;
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  const concealed = new Set(combatants.filter(({ hidden }) => hidden).map(({ tokenId }) => tokenId));
  return tokens.filter((token) => !token.hidden && !concealed.has(token.id));
}

/** The active scene's tokens in a row, in place of a canvas. */
export class TokenStrip {
  #list = h("ul", { class: "plain" });
  #views = new Map<TokenDocument, TokenView>();
  readonly element = h("section", { id: "tokens", "aria-label": "Tokens" }, this.#list);

  constructor() {
    const redraw = debounce(() => this.render(), 0);
    const writes = WATCHED.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);
    for (const hook of [...writes, "targetToken"]) Hooks.on(hook, redraw);
    // Selecting has no hook here, and happens only by a click, on a token or in the tracker.
    document.addEventListener("click", redraw);
    this.render();
  }

  render(): void {
    const visible = new Set(visibleTokens());
    for (const [token, view] of this.#views) {
      if (visible.has(token)) continue;
      token.object.release();
      token.object.setTarget(false, { releaseOthers: false });
      view.element.remove();
      this.#views.delete(token);
    }
    for (const token of visible) {
      const view = this.#views.get(token) ?? new TokenView(token);
      if (!view.element.parentNode) this.#list.append(view.element);
      this.#views.set(token, view);
      view.update();
    }
  }

  #elementOf(tokenId: string | null | undefined): HTMLElement | null {
    return this.#list.querySelector(`[data-token-id="${tokenId}"]`);
  }

  highlight(tokenId: string | null | undefined): void {
    this.#list.querySelector(".hover")?.classList.remove("hover");
    this.#elementOf(tokenId)?.classList.add("hover");
  }

  panTo(tokenId: string | null): void {
    this.#elementOf(tokenId)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  ping(tokenId: string | null): void {
    this.panTo(tokenId);
    this.#elementOf(tokenId)?.animate({ scale: [1, 1.15, 1] }, { duration: 300, iterations: 3 });
  }
}
