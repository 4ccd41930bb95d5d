import { SYSTEM_ID } from "../foundry/system.ts";

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    JournalEntryPage: { "pin-keep-pool": { page?: string } };
  }
}

const RULES = `Compendium.${SYSTEM_ID}.rules.JournalEntry.pinKeepPoolRules`;

export async function openJournal(
  journal: JournalEntry.Implementation | undefined,
  pageId?: string | null,
): Promise<void> {
  const options = { force: true, pageId };
  if (journal?.sheet instanceof foundry.applications.api.ApplicationV2) await journal.sheet.render(options);
}

/** Opens the manual: at a game's one-page reference, given its id, or else at the page of that name. */
export async function openRules(name: string): Promise<void> {
  const journal = await fromUuid(RULES);
  if (!(journal instanceof JournalEntry)) return;
  const pageNamed = (page: string): string | null | undefined =>
    journal.pages.find((entry) => entry.getFlag(SYSTEM_ID, "page") === page)?.id;
  await openJournal(journal, pageNamed(`reference/${name}`) ?? pageNamed(name));
}
