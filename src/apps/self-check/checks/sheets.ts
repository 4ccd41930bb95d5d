import { trackPath } from "../../../combat/actors.ts";
import { effectData } from "../../../data/effects/convert.ts";
import type { GameBasics } from "../../../rules/engine/rule-set.ts";
import { CharacterSheet } from "../../sheets/actor-sheet.ts";
import { TAB_GROUP } from "../../sheets/base-sheet.ts";
import { EffectEditor } from "../../sheets/effect-editor.ts";
import type { Check } from "../check.ts";
import { expectSame, present } from "../findings.ts";
import { vitalTrack } from "./actors.ts";
import { bonusTo } from "./effects.ts";
import { expectCount } from "./markup.ts";
import { inspect, unseenOptions } from "./unseen.ts";

export function sheetChecks(rules: GameBasics): Check[] {
  return [
    {
      id: "tabs",
      async run(sandbox) {
        const sheet = new CharacterSheet({ ...unseenOptions(), document: await sandbox.actor(rules) });
        await inspect(sandbox, sheet, (element) => {
          for (const tab of ["notes", "character"]) {
            sheet.changeTab(tab, TAB_GROUP);
            const shown = [...element.querySelectorAll<HTMLElement>(".tab")].filter((pane) => pane.checkVisibility());
            expectSame(
              "ApplicationV2#changeTab",
              shown.map(({ dataset }) => dataset.tab),
              [tab],
            );
          }
        });
      },
    },
    {
      id: "redraw",
      async run(sandbox) {
        const actor = await sandbox.actor(rules);
        const sheet = new CharacterSheet({ ...unseenOptions(), document: actor });
        await inspect(sandbox, sheet, async (element) => {
          const path = trackPath(vitalTrack(rules));
          const field = present(path, element.querySelector<HTMLInputElement>(`[data-path="${path}"]`));
          const notes = present("prose-mirror", element.querySelector("prose-mirror"));
          await actor.update({ [path]: 1 });
          await sheet.render();
          expectSame("_replaceHTML", [field.isConnected, notes.isConnected, field.value], [true, true, "1"]);
        });
      },
    },
    {
      id: "effectEditor",
      async run(sandbox) {
        const actor = await sandbox.actor(rules);
        const [effect] = (await actor.createEmbeddedDocuments("ActiveEffect", [effectData(bonusTo(rules, 1))])) ?? [];
        const editor = new EffectEditor({ ...unseenOptions(), document: present("ActiveEffect", effect) });
        await inspect(sandbox, editor, (element) => expectCount(element, "[data-path='changes.0.key']", 1));
      },
    },
  ];
}
