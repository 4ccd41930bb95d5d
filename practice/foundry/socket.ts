import { send } from "./connection.ts";
import { game } from "./seat.ts";

type Listener = (data: never, userId: string) => unknown;

export class Socket {
  readonly #listeners = new Map<string, Listener[]>();

  on(channel: string, listener: Listener): void {
    this.#listeners.set(channel, [...(this.#listeners.get(channel) ?? []), listener]);
  }

  off(channel: string, listener: Listener): void {
    this.#listeners.set(channel, this.#listeners.get(channel)?.filter((other) => other !== listener) ?? []);
  }

  emit(channel: string, data: unknown, { recipients }: { recipients?: string[] } = {}): void {
    if (!game.system.socket || channel !== `system.${game.system.id}`) {
      throw new Error(`Foundry would drop a message on "${channel}" without a word.`);
    }
    send({ kind: "socket", channel, data, recipients });
  }

  _receive(channel: string, data: unknown, userId: string): void {
    for (const listener of this.#listeners.get(channel) ?? []) listener(data as never, userId);
  }
}
