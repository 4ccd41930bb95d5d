import { same, type Values, type Write } from "../changes.ts";

/** A write that has just landed. */
export interface Landing {
  uuid: string;
  paths: readonly string[];
  /** Its window was no longer the referee. */
  late: boolean;
  /** It takes a late write off again. */
  repair?: boolean | undefined;
  seconds?: number | undefined;
}

/**
 * Foundry has no compare-and-set, so a slow write can land after its window has stopped being the referee. Every GM's
 * window notes what such a write replaced, and whichever is the referee puts that back.
 */
export class LateWrites {
  readonly #snapshot: (uuid: string) => Values;
  /** Each watched document as it was after the last write to it. */
  readonly #known = new Map<string, Values>();
  readonly #repairs = new Map<string, Write & { seconds: number }>();

  /** `snapshot` gives a copy of every value of a document that the referee may write. */
  constructor(snapshot: (uuid: string) => Values) {
    this.#snapshot = snapshot;
  }

  get repairs(): Write[] {
    return [...this.#repairs.values()].map((repair) => ({ ...repair, values: { ...repair.values } }));
  }

  get isClean(): boolean {
    return this.#repairs.size === 0;
  }

  /** Call it before a write to this document can land. */
  watch(uuid: string): void {
    if (!this.#repairs.has(uuid)) this.#known.set(uuid, this.#snapshot(uuid));
  }

  forget(uuid: string): void {
    this.#known.delete(uuid);
    this.#repairs.delete(uuid);
  }

  see({ uuid, paths, late, repair: repairing, seconds = 0 }: Landing): void {
    const before = this.#known.get(uuid);
    if (!before) return;
    const now = this.#snapshot(uuid);
    this.#known.set(uuid, now);
    const repair = this.#repairs.get(uuid) ?? { uuid, values: {}, seconds: 0 };
    if (late || (repairing && repair.seconds)) repair.seconds -= seconds;
    for (const path of paths.filter((written) => written in now || written in before)) {
      // A ring's slot and a stamp are blank until they are first written.
      const right = path in repair.values ? repair.values[path] : path in before ? before[path] : "";
      if (late && !same(right, now[path])) repair.values[path] = right;
      else delete repair.values[path];
    }
    if (repair.seconds || Object.keys(repair.values).length) this.#repairs.set(uuid, repair);
    else this.#repairs.delete(uuid);
  }

  /** Gives up on what is left of a repair that was tried, since a module may veto it for ever. */
  giveUp({ uuid, values, seconds }: Write): void {
    const left = this.#repairs.get(uuid);
    if (left && same(left.values, values) && left.seconds === seconds) this.#repairs.delete(uuid);
  }
}
