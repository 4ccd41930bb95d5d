/** What to do next, worked out from what the seats' public API shows of the fight. */
import { getProperty } from "../foundry/objects.ts";
import type { Table } from "./table.ts";
import { USERS } from "./users.ts";

/** The parts of `game.system.api` that a hint reads. */
interface Api {
  view(): View | undefined;
  text(phrase: unknown): string;
}

interface View {
  round: number;
  outcome: unknown;
  over: boolean;
  groups: { rows: Row[] }[];
  tools: { move: string; label: unknown }[];
}

interface Row {
  name: string;
  npc: boolean;
  awaited: boolean;
  prompted: boolean;
  choices: unknown[];
}

interface Seen {
  seat: string;
  user: (typeof USERS)[keyof typeof USERS];
  api: Api;
  view: View | undefined;
}

export interface Hint {
  /** Where the fight stands, in a word or two. */
  stage: string;
  advice: string;
  /** The seat to look at. */
  seat?: string | undefined;
}

const isGM = ({ user }: Seen): boolean => user.role === USERS.gm.role;
const rowsOf = (view: View | undefined): Row[] => view?.groups.flatMap(({ rows }) => rows) ?? [];

function namesOf(rows: Row[]): string {
  const names = rows.map(({ name }) => name);
  return new Intl.ListFormat("en-GB").format(
    names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} others`] : names,
  );
}

/** A prompt holds up everyone else. Players come before the GM, who could also move for them. */
function nextMove(seats: Seen[]): Omit<Hint, "stage"> {
  for (const call of ["prompted", "awaited"] as const) {
    for (const seen of seats.toSorted((a, b) => a.user.role - b.user.role)) {
      const { seat, user, api, view } = seen;
      const rows = rowsOf(view).filter((row) => row[call] && row.choices.length > 0);
      if (rows.length === 0) continue;
      const verb = call === "prompted" ? "answer" : "choose";
      const auto = rows.some(({ npc }) => npc) && view?.tools.find(({ move }) => move === "playNpcs");
      const otherwise = auto ? `, or click ${api.text(auto.label)}` : "";
      return {
        seat,
        advice: `In ${user.name}’s seat, ${verb} for ${namesOf(rows)} in the combat tracker${otherwise}.`,
      };
    }
  }
  return { advice: "The Gamemaster carries on from the Combat tab.", seat: seats.find(isGM)?.seat };
}

export function hintFor(table: Table): Hint {
  const seats = table.seats.flatMap((seat): Seen[] => {
    const api = getProperty(table.windowOf(seat), "game.system.api") as Api | undefined;
    return api ? [{ seat, user: USERS[table.userOf(seat)], api, view: api.view() }] : [];
  });
  const gm = seats.find(isGM);
  if (!gm) return { stage: "Waiting", advice: "A fight moves only while a Gamemaster is seated." };
  const { seat, api, view } = gm;
  if (!view || rowsOf(view).length === 0) {
    const advice =
      "Pick a fight or an adventure on the Gamemaster’s welcome card, change the scene, or add fighters from the Actors tab.";
    return { stage: "No fight", advice, seat };
  }
  if (!view.round) return { stage: "Start here", advice: "Click Begin Combat in the Gamemaster’s seat.", seat };
  if (view.over) {
    return {
      stage: api.text(view.outcome),
      advice: "Click End Combat in the Gamemaster’s seat, or Reset to play again.",
      seat,
    };
  }
  return { stage: `Round ${view.round}`, ...nextMove(seats) };
}
