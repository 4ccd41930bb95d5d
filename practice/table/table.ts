import { getProperty } from "../foundry/objects.ts";
import type { SavedWorld } from "../world/kinds.ts";
import { CLIENT_SETTINGS } from "../world/protocol.ts";
import type { Quirk } from "../world/quirks.ts";
import type { Archive } from "./archive.ts";
import type { Filter } from "./faults.ts";
import { sampleWorld, type WorldName } from "./sample-world.ts";
import { type LoggedWrite, Server } from "./server.ts";
import { type UserKey, USERS } from "./users.ts";

const SCRIPT_DEPTH = 3;

interface TableSetup {
  world: WorldName;
  foundry: 13 | 14;
  archive: Archive;
  container: HTMLElement;
  /** Called after a write, and when a seat comes or goes. */
  onChange: () => void;
}

interface Seat {
  user: UserKey;
  frame: HTMLIFrameElement;
}

function labelled({ user, frame }: Seat): HTMLElement {
  const { name, role, color } = USERS[user];
  const label = document.createElement("h2");
  const part =
    role === USERS.gm.role ? "runs the foes and sees everything" : "plays heroes and sees only what a player may";
  label.append(name, " ", Object.assign(document.createElement("small"), { textContent: part }));
  const section = Object.assign(document.createElement("section"), { className: "seat" });
  section.dataset.seat = frame.name;
  section.style.setProperty("--user", color);
  section.append(label, frame);
  return section;
}

/** The seats and their server. The page drives it, and so do tests, as `window.table`. */
export class Table {
  readonly #setup: TableSetup;
  readonly #seats = new Map<string, Seat>();
  #server: Server;

  constructor(setup: TableSetup, world: SavedWorld) {
    this.#setup = setup;
    this.#server = this.#serve(world);
    window.addEventListener("message", (event) => this.#onJoin(event));
  }

  get seats(): string[] {
    return [...this.#seats.keys()];
  }

  /** Every write accepted since the world was opened. Tests may empty it. */
  get writes(): LoggedWrite[] {
    return this.#server.writes;
  }

  setFilter(filter: Filter | null): void {
    this.#server.filter = filter;
  }

  setQuirks(quirks: Quirk[]): void {
    this.#server.setQuirks(quirks);
  }

  /** Returns the seat's name: the user's key, or `gm#2` and so on for that user's further windows. */
  addSeat(user: UserKey): string {
    let name: string = user;
    for (let count = 2; this.#seats.has(name); count++) name = `${user}#${count}`;
    this.#seats.set(name, { user, frame: this.#frame(name, user) });
    this.#setup.container.append(labelled(this.#seat(name)));
    return name;
  }

  closeSeat(name: string): void {
    this.#server.disconnect(name);
    this.#seat(name).frame.parentElement?.remove();
    this.#seats.delete(name);
    this.#setup.onChange();
  }

  /** Resolves when the seat is ready again. It keeps its frame. */
  async reloadSeat(name: string): Promise<void> {
    const { frame } = this.#seat(name);
    this.#server.disconnect(name);
    const loaded = new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
    frame.contentWindow?.location.reload();
    await loaded;
    await this.#ready(name);
  }

  userOf(name: string): UserKey {
    return this.#seat(name).user;
  }

  /** The seat's own globals, such as `game`. */
  windowOf(name: string): Window {
    const seatWindow = this.#seat(name).frame.contentWindow;
    if (!seatWindow) throw new Error(`The seat "${name}" has no window.`);
    return seatWindow;
  }

  scriptDice(name: string, faces: number[], sides = 10): void {
    Reflect.get(this.windowOf(name), "scriptDice")(faces, sides);
  }

  /** Waits for every seat to be ready and for messages to stop. It knows nothing of a seat's timers or rendering. */
  async idle(): Promise<void> {
    await Promise.all(this.seats.map((name) => this.#ready(name)));
    await this.#server.idle();
    // A seat may be loading a script, and then the scripts that it imports. These requests queue behind those.
    for (let depth = 0; depth < SCRIPT_DEPTH; depth++)
      await fetch(location.href, { method: "HEAD", cache: "no-store" });
    await this.#server.idle();
  }

  exportWorld(): SavedWorld {
    return structuredClone(this.#server.store.toJSON());
  }

  /** Replaces the world and reloads every seat. This also clears the filter and the log of writes. */
  async loadWorld(world: SavedWorld): Promise<void> {
    for (const name of this.seats) this.#server.disconnect(name);
    this.#server = this.#serve(world);
    await Promise.all(this.seats.map((name) => this.reloadSeat(name)));
  }

  async reset(): Promise<void> {
    for (const key of Object.keys(localStorage)) if (key.startsWith(CLIENT_SETTINGS)) localStorage.removeItem(key);
    await this.loadWorld(await sampleWorld(this.#setup.world));
  }

  #serve(world: SavedWorld): Server {
    const { archive, onChange } = this.#setup;
    archive.restartFrom(world).catch(reportError);
    return new Server(world, (write) => {
      archive.append(write);
      onChange();
    });
  }

  #seat(name: string): Seat {
    const seat = this.#seats.get(name);
    if (!seat) throw new Error(`There is no seat "${name}". The seats are: ${this.seats.join(", ")}.`);
    return seat;
  }

  #frame(name: string, user: UserKey): HTMLIFrameElement {
    const window = name === user ? "" : `, window ${name.slice(user.length + 1)}`;
    const title = `${USERS[user].name}'s seat${window}`;
    return Object.assign(document.createElement("iframe"), {
      name,
      title,
      src: `vtt/seat.html?foundry=${this.#setup.foundry}`,
    });
  }

  async #ready(name: string): Promise<void> {
    while (this.#seats.has(name) && !getProperty(this.windowOf(name), "game.ready")) {
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  }

  #onJoin({ data, source, ports: [port] }: MessageEvent): void {
    const name = this.seats.find((candidate) => this.windowOf(candidate) === source);
    if (data !== "join" || !name || !port) return;
    const server = this.#server;
    server.connect(name, USERS[this.#seat(name).user]._id, port);
    this.windowOf(name).addEventListener("pagehide", () => server.disconnect(name));
    this.#setup.onChange();
  }
}
