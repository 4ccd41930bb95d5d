import { isReferee } from "../../combat/referee/office.ts";
import { send } from "../../combat/referee/sender.ts";
import { isCharacter, type CharacterActor } from "../../data/actor.ts";
import { cardOf } from "../../cards/card.ts";
import { itemRules } from "../../data/items/fit.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { ITEM_TYPES } from "../../rules/character.ts";
import type { Command } from "../../rules/engine/move.ts";
import type { GameBasics } from "../../rules/engine/rule-set.ts";
import { NotTried, present } from "./findings.ts";
import { MARK, markOf } from "./mark.ts";
import { refereeIdle, sweep } from "./sweep.ts";

/** Enough that nobody goes down in one round. */
const STURDINESS = 90;

/** Named `selfCheck.name.<role>`. The last has markup in its name. */
type Role = "hero" | "foe" | "stranger";

/** Makes one check's documents, where no player meets them, and removes them. */
export class Sandbox {
  /** Aborts when the check has run out of time, or its window has closed. */
  readonly signal: AbortSignal;
  readonly #mark = `${game.user.id}.${foundry.utils.randomID()}`;
  readonly #tidying: (() => unknown)[] = [];
  #stage: Scene.Implementation | undefined;

  constructor(signal: AbortSignal) {
    this.signal = signal;
  }

  /** Creation data that every temporary document has. */
  get marked(): { flags: object } {
    this.signal.throwIfAborted();
    return { flags: this.#flags };
  }

  /** One with an item of each type that its game has. */
  async actor(rules: GameBasics, role: Role = "hero"): Promise<CharacterActor> {
    const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
    const vital = rules.sheet.tracks.filter((track) => track.vital);
    const system: object = { bonuses: Object.fromEntries(vital.map(({ id }) => [id, STURDINESS])) };
    const actor = await Actor.implementation.create({
      ...this.marked,
      name: t(`selfCheck.name.${role}`),
      type: rules.id,
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
      prototypeToken: { disposition: role === "foe" ? HOSTILE : FRIENDLY },
      system,
      items: ITEM_TYPES.filter((type) => itemRules(rules, type)).map((type) => ({
        type,
        name: game.i18n.localize(`TYPES.Item.${type}`),
      })),
    });
    return present(`Actor "${rules.id}"`, isCharacter(actor) && actor);
  }

  /** A scene that nobody views. Unless told otherwise, Foundry activates a world's first. */
  async scene(): Promise<Scene.Implementation> {
    const data = { ...this.marked, name: t("selfCheck.title"), active: false, navigation: false };
    return (this.#stage ??= present("Scene", await Scene.implementation.create(data)));
  }

  /** The actor of a hidden token that is not linked to `base`. */
  async unlinked(base: CharacterActor): Promise<CharacterActor> {
    const scene = await this.scene();
    const data = { name: base.name, actorId: base.id, actorLink: false, hidden: true };
    const [token] = (await scene.createEmbeddedDocuments("Token", [data])) ?? [];
    return present("TokenDocument#actor", isCharacter(token?.actor) && token.actor);
  }

  /** Two foes. Their scene keeps them out of every tracker, and hiding them makes each card a silent GM's whisper. */
  async encounter(rules: GameBasics): Promise<Combat.Implementation> {
    const actors = [await this.actor(rules, "hero"), await this.actor(rules, "foe")];
    const scene = await this.scene();
    const combatants = actors.map(({ id }) => ({ actorId: id, hidden: true }));
    const data = { ...this.marked, scene: scene.id, active: false, combatants };
    const combat = present("Combat", await Combat.implementation.create(data, { render: false }));
    this.#contain(combat);
    return combat;
  }

  /** Has the referee apply a command, and waits for all that follows from it. */
  async send(combat: Combat.Implementation, command: Command): Promise<void> {
    this.signal.throwIfAborted();
    // Only the referee's own window can keep the clock still.
    if (!isReferee()) throw new NotTried("notReferee");
    if (!(await send(combat, command, { mode: "gm" }))) throw new NotTried("cancelled");
    await refereeIdle();
  }

  /** Leaves something to be done once the documents are gone. */
  afterwards(tidy: () => unknown): void {
    this.#tidying.push(tidy);
  }

  /** Takes what `Hooks.on` returned. */
  untilCleared(hook: Hooks.HookName, id: number): void {
    this.afterwards(() => Hooks.off(hook, id));
  }

  async clear(): Promise<void> {
    await sweep((mark) => mark === this.#mark);
    await Promise.allSettled(this.#tidying.splice(0).map(async (tidy) => tidy()));
  }

  get #flags(): object {
    return { [SYSTEM_ID]: { [MARK]: this.#mark } };
  }

  /** Its rounds take no world time and redraw nobody's tracker, and its cards are marked. */
  #contain(combat: Combat.Implementation): void {
    const clock = Hooks.on("preUpdateCombat", (updated, _, options) => {
      if (markOf(updated) !== this.#mark) return;
      const { worldTime } = Object.assign(options, { render: false }) as { worldTime?: { delta: number } };
      if (worldTime) worldTime.delta = 0;
    });
    const cards = Hooks.on("preCreateChatMessage", (message) => {
      if (cardOf(message)?.combat === combat.id) message.updateSource({ flags: this.#flags });
    });
    this.untilCleared("preUpdateCombat", clock);
    this.untilCleared("preCreateChatMessage", cards);
  }
}
