import { marked } from "../../combat/documents.ts";
import { refreshed } from "../../combat/refresh.ts";
import { cardOf } from "../../cards/card.ts";
import { markOf } from "./mark.ts";
import { endsWithin } from "./patience.ts";

const REFEREE_SECONDS = 5;

/** Waits for the jobs that the referee already has, and for those that the last changes will give it. */
export async function refereeIdle(): Promise<void> {
  await endsWithin(REFEREE_SECONDS, refreshed());
}

/** One that cannot be deleted does not save the rest. */
async function remove(documents: { delete(options: ReturnType<typeof marked>): Promise<unknown> }[]): Promise<void> {
  await Promise.all(
    documents.map((document) => document.delete(marked()).catch((error: unknown) => console.error(error))),
  );
}

/** Deletes the documents whose mark is chosen, each kind once the referee has no more to write to it. */
export async function sweep(chosen: (mark: string) => boolean): Promise<void> {
  const isChosen = (document: { flags: object }): boolean => chosen(markOf(document));
  await refereeIdle();
  const combats = game.combats.filter(isChosen);
  await remove(combats);
  await refereeIdle();
  // A card that a later referee posted has no mark.
  const reports = (message: ChatMessage.Implementation): boolean =>
    combats.some(({ id }) => id === cardOf(message)?.combat);
  await remove(game.messages.filter((message) => isChosen(message) || reports(message)));
  await remove(game.scenes.filter(isChosen));
  await remove(game.actors.filter(isChosen));
}
