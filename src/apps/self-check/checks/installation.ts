import { STATUSES, statusIcon } from "../../../combat/statuses.ts";
import { isCharacter } from "../../../data/actor.ts";
import { isGameItem } from "../../../data/item.ts";
import { currentRollMode } from "../../../foundry/compat.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { t } from "../../../foundry/text.ts";
import type { Check } from "../check.ts";
import { expectSame, present } from "../findings.ts";

/** Whether a compendium's document has our data model, or its pages. */
function isUnderstood(document: unknown): boolean {
  if (document instanceof JournalEntry) return document.pages.size > 0;
  if (document instanceof Actor) return isCharacter(document);
  return !(document instanceof Item) || isGameItem(document);
}

export const INSTALLATION_CHECKS: Check[] = [
  {
    id: "files",
    async run({ signal }) {
      expectSame('game.i18n.has("PKP.status.down")', game.i18n.has("PKP.status.down"), true);
      const styled = getComputedStyle(present(".pkp", document.querySelector(".pkp")));
      present("--pkp-accent", styled.getPropertyValue("--pkp-accent") || undefined);
      for (const path of STATUSES.map(statusIcon)) expectSame(path, (await fetch(path, { signal })).status, 200);
    },
  },
  {
    id: "packs",
    async run() {
      for (const { name } of game.system.packs) {
        const id = `${SYSTEM_ID}.${name}`;
        const pack = present(id, game.packs.get(id));
        const documents: unknown[] = await pack.getDocuments();
        present(`${id}[0]`, documents[0]);
        expectSame(id, documents.filter(isUnderstood).length, pack.index.size);
      }
    },
  },
  {
    id: "referee",
    run() {
      expectSame("game.system.socket", game.system.socket, true);
      expectSame('game.users.activeGM.can("SETTINGS_MODIFY")', game.users.activeGM?.can("SETTINGS_MODIFY"), true);
    },
  },
  { id: "rollMode", run: () => t("selfCheck.noted.rollMode", { mode: currentRollMode() }) },
];
