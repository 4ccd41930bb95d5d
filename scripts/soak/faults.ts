import type { Fault } from "../../practice/table/faults.ts";
import type { Table } from "../../practice/table/table.ts";

declare const table: Table & { disturbance?: Promise<unknown> };

/** How often each fault strikes a burst of commands. */
const CHANCES = {
  lost: 0.02,
  late: 0.05,
  veryLate: 0.005,
  repeated: 0.1,
  slowWrite: 0.01,
  cutBefore: 0.008,
  cutAfter: 0.008,
  reload: 0.008,
  gmWindow: 0.01,
  backup: 0.03,
};

export type FaultName = keyof typeof CHANCES;

export function pickFault(random: () => number, pressure: number): FaultName | undefined {
  let left = random() / pressure;
  return (Object.keys(CHANCES) as FaultName[]).find((name) => (left -= CHANCES[name]) < 0);
}

/** Runs in the top frame. `luck`, from 0 to 1, picks the seat, the write or the direction. */
export function beginFault({ name, luck }: { name: Exclude<FaultName, "backup">; luck: number }): void {
  if (name === "reload" || name === "gmWindow") {
    const windows = table.seats.filter((seat) => seat.split("#")[0] === "gm");
    table.disturbance = new Promise((resolve) => setTimeout(resolve, (luck * 1000) % 40)).then(() => {
      if (name === "reload") return table.reloadSeat(table.seats[Math.floor(luck * table.seats.length)] ?? "");
      const leaver = windows[Math.floor(luck * 2)];
      return leaver ? table.closeSeat(leaver) : void table.addSeat("gm");
    });
    return;
  }
  const onSocket: Partial<Record<FaultName, Fault>> = {
    lost: { drop: true },
    late: { delay: 1 + luck * 100 },
    veryLate: { delay: 1500, repeat: 1 },
    repeated: { repeat: 2 },
  };
  let messages = 0;
  let writes = 0;
  table.setFilter((traffic) => {
    if (traffic.kind === "socket") {
      const struck = (traffic.data as { kind: string }).kind === (luck < 0.5 ? "request" : "verdict");
      // Every copy of the first message, and no retry.
      return struck && ++messages < table.seats.length ? onSocket[name] : undefined;
    }
    if (name in onSocket || writes++ !== Math.floor(luck * 4)) return undefined;
    if (name === "slowWrite") return { delay: 500 + ((luck * 1000) % 1) * 4500 };
    table.disturbance = Promise.resolve().then(() => table.reloadSeat(traffic.from));
    return { cut: name === "cutBefore" ? "before" : "after" };
  });
}

/** Runs in the top frame, and gives the seats that are now open. */
export async function endFault(): Promise<string[]> {
  table.setFilter(null);
  await table.disturbance;
  await table.idle();
  return table.seats;
}
