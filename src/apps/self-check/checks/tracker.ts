import { menuLabel } from "../../../foundry/compat.ts";
import type { GameBasics } from "../../../rules/engine/rule-set.ts";
import { FightTracker } from "../../tracker/tracker.ts";
import type { Check } from "../check.ts";
import { expectSame, present } from "../findings.ts";
import type { Sandbox } from "../sandbox.ts";
import { expectCount } from "./markup.ts";
import { inspect, unseenOptions } from "./unseen.ts";

const { CombatTracker } = foundry.applications.sidebar.tabs;

const ROW_FIELDS = ["id", "name", "img", "hidden", "isDefeated", "canPing", "effects.icons"];

/** A tracker of the check's own, so that the sidebar's keeps the encounter that it views. */
class UnseenTracker extends FightTracker {
  shown: Combat.Implementation | null = null;

  override get viewed(): Combat.Stored | null {
    return this.shown as Combat.Stored | null;
  }

  override set viewed(_: Combat.Stored | null) {}

  override get combats(): Combat.Stored[] {
    return this.viewed ? [this.viewed] : [];
  }

  get menus(): { core: string[]; ours: string[] } {
    const core = (CombatTracker.prototype as UnseenTracker)._getEntryContextOptions.call(this);
    return { core: core.map(menuLabel), ours: this._getEntryContextOptions().map(menuLabel) };
  }

  protected override async _prepareTurnContext(
    ...args: Parameters<FightTracker["_prepareTurnContext"]>
  ): ReturnType<FightTracker["_prepareTurnContext"]> {
    const row = await super._prepareTurnContext(...args);
    for (const field of ROW_FIELDS) present(`TurnContext#${field}`, foundry.utils.hasProperty(row, field));
    return row;
  }
}

async function inspectTracker(
  sandbox: Sandbox,
  rules: GameBasics,
  expect: (tracker: UnseenTracker, combat: Combat.Implementation) => unknown,
): Promise<void> {
  const combat = await sandbox.encounter(rules);
  await sandbox.send(combat, { move: "start" });
  const tracker = Object.assign(new UnseenTracker(unseenOptions()), { shown: combat });
  sandbox.afterwards(() => {
    const { apps } = game.combats;
    if (apps.includes(tracker)) apps.splice(apps.indexOf(tracker), 1);
  });
  await inspect(sandbox, tracker, () => expect(tracker, combat));
}

export function trackerCheck(rules: GameBasics): Check {
  return {
    id: "tracker",
    run: (sandbox) =>
      inspectTracker(sandbox, rules, ({ element }, combat) => {
        for (const { id } of combat.combatants) {
          const row = element.querySelector(`.combatant[data-combatant-id="${id}"]`);
          present(".combatant", row && row.clientHeight > 0);
        }
        present("[data-action=choice]", element.querySelector("[data-action=choice]"));
        const list = present(".pkp-tracker", element.querySelector(".pkp-tracker"));
        expectSame(".pkp-tracker scrollWidth", list.scrollWidth, list.clientWidth);
      }),
  };
}

export function coreTrackerChecks(rules: GameBasics): Check[] {
  return [
    {
      id: "trackerRedraws",
      run: (sandbox) =>
        inspectTracker(sandbox, rules, async (tracker) => {
          await tracker.render({ parts: ["tracker"] });
          // As core asks after a write to this encounter, and after a write to another.
          for (const _id of [tracker.shown?.id, foundry.utils.randomID()]) {
            const afterWrite = { force: false, renderContext: "updateCombat", renderData: [{ _id, turn: 0 }] };
            await tracker.render(afterWrite);
          }
          expectCount(tracker.element, ".combatant", 2);
          tracker.shown = null;
          await tracker.render();
          expectCount(tracker.element, ".combatant", 0);
        }),
    },
    {
      id: "trackerMenu",
      run() {
        const { core, ours } = new UnseenTracker(unseenOptions()).menus;
        expectSame(`${core.join(", ")} − ${ours.join(", ")}`, core.length - ours.length, 2);
      },
    },
  ];
}
