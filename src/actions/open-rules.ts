import { SYSTEM_ID } from "../foundry/system.ts";

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    JournalEntryPage: { "pin-keep-pool": { page?: string } };
  }
}

const RULES = `Compendium.${SYSTEM_ID}.rules.JournalEntry.pinKeepPoolRules`;

/** Opens the manual at a page: a game's id, `first-fight` or `gm`. */
export async function openRules(page: string): Promise<void> {
  const journal = await fromUuid(RULES);
  if (!(journal instanceof JournalEntry)) return;
  const pageId = journal.pages.find((entry) => entry.getFlag(SYSTEM_ID, "page") === page)?.id;
  const options = { force: true, pageId };
  if (journal.sheet instanceof foundry.applications.api.ApplicationV2) await journal.sheet.render(options);
}
