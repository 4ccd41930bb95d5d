import { SYSTEM_ID } from "../foundry/system.ts";

export async function postWelcome(): Promise<void> {
  await (await import("../cards/post.ts")).postCard({ game: "", lines: [], cast: {}, welcome: true }, game.user.id);
}

/** Greets the GM of a new world, once. */
export async function welcomeOnce(): Promise<void> {
  if (!game.user.isActiveGM || game.settings.get(SYSTEM_ID, "welcomed")) return;
  await postWelcome();
  await game.settings.set(SYSTEM_ID, "welcomed", true);
}
