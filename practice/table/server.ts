import type { Action, DocumentName, SavedWorld, Write } from "../world/kinds.ts";
import type { ToSeat, ToServer } from "../world/protocol.ts";
import { type Quirk, quirks, setQuirks } from "../world/quirks.ts";
import { admit } from "./admit.ts";
import type { Filter } from "./faults.ts";
import { Store } from "./store.ts";

export interface LoggedWrite {
  type: DocumentName;
  action: Action;
  seat: string;
  userId: string;
  parentUuid: string | null;
  ids: string[];
  bytes: number;
}

interface Client {
  seat: string;
  userId: string;
  port: MessagePort;
  /** Keeps this client's messages in order when one is delayed. */
  inbox: Promise<void>;
  awaitingPong: (() => void)[];
}

type Message<Kind> = Extract<ToServer, { kind: Kind }>;

const encoder = new TextEncoder();

/** Plays Foundry's server: it checks writes, stores them and tells every seat, in one order. */
export class Server {
  filter: Filter | null = null;
  readonly writes: LoggedWrite[] = [];
  readonly store: Store;
  readonly #save: (write: Write) => void;
  readonly #clients = new Map<string, Client>();
  readonly #delays = new Set<Promise<void>>();
  #traffic = 0;

  constructor(world: SavedWorld, save: (write: Write) => void) {
    this.store = new Store(world);
    this.#save = save;
  }

  connect(seat: string, userId: string, port: MessagePort): void {
    this.disconnect(seat);
    if (!this.#activeUserIds().includes(userId)) this.#broadcast({ kind: "presence", userId, active: true });
    const client: Client = { seat, userId, port, inbox: Promise.resolve(), awaitingPong: [] };
    this.#clients.set(seat, client);
    port.onmessage = ({ data }: MessageEvent<string>): void => {
      client.inbox = client.inbox.then(() => this.#receive(client, JSON.parse(data))).catch(reportError);
    };
    const world = this.store.toJSON();
    this.#send(client, { kind: "welcome", userId, activeUserIds: this.#activeUserIds(), world, quirks: [...quirks] });
  }

  disconnect(seat: string): void {
    const client = this.#clients.get(seat);
    if (!client) return;
    this.#clients.delete(seat);
    client.port.close();
    for (const resolve of client.awaitingPong) resolve();
    const { userId } = client;
    if (!this.#activeUserIds().includes(userId)) this.#broadcast({ kind: "presence", userId, active: false });
  }

  setQuirks(names: Quirk[]): void {
    setQuirks(names);
    this.#broadcast({ kind: "quirks", quirks: names });
  }

  /** Resolves once every connected seat has handled all it was sent, and has sent nothing in return. */
  async idle(): Promise<void> {
    const ping = (client: Client): Promise<void> =>
      new Promise((resolve) => {
        client.awaitingPong.push(resolve);
        client.port.postMessage(JSON.stringify({ kind: "ping" } satisfies ToSeat));
      });
    for (let seen = -1; seen !== this.#traffic || this.#delays.size > 0;) {
      seen = this.#traffic;
      await Promise.all([...this.#delays, ...[...this.#clients.values()].map(ping)]);
    }
  }

  async #receive(client: Client, message: ToServer): Promise<void> {
    if (message.kind === "pong") return client.awaitingPong.shift()?.();
    if (!this.#isConnected(client)) return;
    this.#traffic++;
    if (message.kind === "socket") this.#relay(client, message);
    else await this.#write(client, message);
  }

  #relay(sender: Client, { channel, data, recipients }: Message<"socket">): void {
    for (const client of this.#clients.values()) {
      if (client === sender) continue;
      if (recipients && !recipients.includes(client.userId)) continue;
      const fault = this.filter?.({ kind: "socket", from: sender.seat, to: client.seat, data }) ?? {};
      if (fault.drop) continue;
      const deliver = (): void => {
        const message = { kind: "socket", channel, data, userId: sender.userId } as const;
        for (let sent = 0; sent <= (fault.repeat ?? 0); sent++) this.#send(client, message);
      };
      if (fault.delay) void this.#wait(fault.delay).then(deliver);
      else deliver();
    }
  }

  async #write(sender: Client, { request, write: asked }: Message<"write">): Promise<void> {
    const { seat, userId } = sender;
    const { delay, cut } = this.filter?.({ kind: "write", from: seat, write: asked }) ?? {};
    if (delay) await this.#wait(delay);
    if (!this.#isConnected(sender)) return;
    if (cut === "before") return this.disconnect(seat);

    let write: Write;
    try {
      write = admit(this.store, asked, userId);
    } catch (error) {
      return this.#send(sender, { kind: "refused", request, reason: (error as Error).message });
    }
    this.store.apply(write);
    this.#save(write);
    const { type, action, parentUuid, entries } = write;
    const bytes = encoder.encode(JSON.stringify(entries)).length;
    this.writes.push({ type, action, seat, userId, parentUuid, ids: entries.map(({ _id }) => _id), bytes });

    const news = { kind: "written", write, userId, time: this.store.time } as const;
    this.#broadcast(news, sender);
    if (cut === "after") this.disconnect(seat);
    else this.#send(sender, { ...news, request });
  }

  #wait(milliseconds: number): Promise<void> {
    const delay = new Promise<void>((resolve) => setTimeout(resolve, milliseconds));
    this.#delays.add(delay);
    return delay.then(() => void this.#delays.delete(delay));
  }

  #isConnected(client: Client): boolean {
    return this.#clients.get(client.seat) === client;
  }

  #activeUserIds(): string[] {
    return [...this.#clients.values()].map(({ userId }) => userId);
  }

  #send({ port }: Client, message: ToSeat): void {
    this.#traffic++;
    port.postMessage(JSON.stringify(message));
  }

  #broadcast(message: ToSeat, except?: Client): void {
    const json = JSON.stringify(message);
    this.#traffic++;
    for (const client of this.#clients.values()) if (client !== except) client.port.postMessage(json);
  }
}
