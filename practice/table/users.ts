/** The first GM's id sorts first, which makes that user the active GM when both are seated. */
export const USERS = {
  gm: { _id: "gamemaster000001", name: "Gamemaster", role: 4, color: "#c9593f" },
  gm2: { _id: "gamemaster000002", name: "Second GM", role: 4, color: "#b8862d" },
  player: { _id: "player0000000001", name: "Player 1", role: 1, color: "#3f7fc9" },
  player2: { _id: "player0000000002", name: "Player 2", role: 1, color: "#3f9f6b" },
  player3: { _id: "player0000000003", name: "Player 3", role: 1, color: "#9165c4" },
} as const;

export type UserKey = keyof typeof USERS;

export function isUserKey(key: string): key is UserKey {
  return Object.hasOwn(USERS, key);
}
