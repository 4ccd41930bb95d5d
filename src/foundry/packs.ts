/** What the build writes into the compendia, and the system reads from them. */

export interface SceneFlags {
  game: string;
  /** 0 for the sample fight; the adventure's scenes count from 1. */
  part: number;
  /** Who stands where at the start. `actorId` is an id in the game's pack of actors. */
  tokens: { actorId: string; name: string; x: number; y: number }[];
}

/** The id of a game's journal in the pack of adventures, and in a world that has imported it. */
export function adventureId(game: string): string {
  return `${game}Adventure`.padEnd(16, "0");
}
