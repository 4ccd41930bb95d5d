import type { TokenPlaceable } from "../../canvas/token.ts";
import type { Actor, TokenDocument } from "../../documents/index.ts";
import { CONFIG, game } from "../../seat.ts";
import type { Data } from "../../utils.ts";
import { PlainApplication } from "../api/plain-application.ts";
import { attempt, h, iconButton, translate } from "../dom.ts";
import { openSheet } from "../sheets/registry.ts";
import { removeToken } from "./token-jobs.ts";

/** A token's controls. As in Foundry, its element is a form that lies over the token, and its parts hang outside it. */
export class TokenHUD extends PlainApplication {
  static override DEFAULT_OPTIONS: Data = {
    id: "token-hud",
    tag: "form",
    classes: ["placeable-hud"],
    window: { frame: false, positioned: false },
  };

  #object: TokenPlaceable | undefined;
  #statusesOpen = false;

  get object(): TokenPlaceable | undefined {
    return this.#object;
  }

  get document(): TokenDocument | undefined {
    return this.#object?.document;
  }

  get actor(): Actor | null | undefined {
    return this.#object?.actor;
  }

  async bind(object: TokenPlaceable): Promise<void> {
    await this.close();
    this.#object = object;
    await this.render({ force: true });
    this.element.querySelector("button")?.focus();
  }

  override _onClose(): void {
    this.#object = undefined;
    this.#statusesOpen = false;
  }

  override async _renderHTML(): Promise<Node[]> {
    const object = this.#object;
    if (!object) return [];
    const { document: token, actor } = object;
    const control = (icon: string, label: string, run: () => unknown, pressed?: boolean): HTMLElement =>
      iconButton(icon, label, { onclick: () => attempt(run), "aria-pressed": pressed?.toString() });
    const toggleStatuses = (): unknown => {
      this.#statusesOpen = !this.#statusesOpen;
      return this.render();
    };
    const { isGM } = game.user;
    const controls = h(
      "div",
      { class: "controls", role: "group", "aria-label": token.name },
      actor && control("address-card", "Open sheet", () => openSheet(actor)),
      actor && control("person-rays", "Status effects", toggleStatuses, this.#statusesOpen),
      isGM &&
        control("shield-halved", token.inCombat ? "Remove from the encounter" : "Add to the encounter", () =>
          token.toggleCombatant(),
        ),
      isGM && control("eye-slash", "Hide token", () => token.update({ hidden: !token.hidden }), token.hidden),
      isGM && control("trash", "Remove token", () => removeToken(token)),
    );
    return actor && this.#statusesOpen ? [controls, statusPalette(actor)] : [controls];
  }

  override async _postRender(): Promise<void> {
    this.follow();
  }

  /** Not in Foundry. Lies over the token, moved as far as needed to keep its parts inside the seat. */
  follow(): void {
    const box = document.querySelector(`#tokens [data-token-id="${this.#object?.id}"]`)?.getBoundingClientRect();
    if (!box || !this.rendered) return;
    const { style, children } = this.element;
    Object.assign(style, { left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px`, height: `${box.height}px` });
    const parts = Array.from(children, (part) => part.getBoundingClientRect());
    const right = Math.max(0, ...parts.map(({ left }) => -left));
    const down = Math.max(0, ...parts.map(({ top }) => -top));
    const up = Math.max(0, ...parts.map(({ bottom }) => bottom - innerHeight));
    Object.assign(style, { left: `${box.x + right}px`, top: `${box.y + down - up}px` });
  }
}

function statusPalette(actor: Actor): HTMLElement {
  const offered = Object.values(CONFIG.statusEffects).filter((status) => !("hud" in status) || status.hud !== false);
  const buttons = offered.map(({ id, name, img }) =>
    h(
      "button",
      {
        type: "button",
        class: "effect-control",
        "data-status-id": id,
        "aria-label": translate(name),
        "aria-pressed": String(actor.statuses.has(id)),
        "data-tooltip": true,
        onclick: () => attempt(() => actor.toggleStatusEffect(id, { active: !actor.statuses.has(id) })),
      },
      h("img", { src: img, alt: "" }),
    ),
  );
  return h("div", { class: "palette status-effects", "data-palette": "effects" }, ...buttons);
}
