import { deprecated, strict } from "./strict.ts";

type Listener = (...args: never[]) => unknown;

interface Registration {
  id: number;
  fn: Listener;
  once: boolean;
}

const events: Record<string, Registration[]> = Object.create(null);
let lastId = 0;

/** As in Foundry, a listener that throws is logged and does not stop the others. */
function invoke(hook: string, { id, fn, once }: Registration, args: unknown[]): unknown {
  if (once) Hooks.off(hook, id);
  try {
    return Reflect.apply(fn, undefined, args);
  } catch (error) {
    console.error(error);
    return undefined;
  }
}

export const Hooks = strict(
  {
    events,

    on(hook: string, fn: Listener, { once = false } = {}): number {
      if (hook === "renderChatMessage") deprecated("The renderChatMessage hook");
      events[hook] = [...(events[hook] ?? []), { id: ++lastId, fn, once }];
      return lastId;
    },

    once(hook: string, fn: Listener): number {
      return Hooks.on(hook, fn, { once: true });
    },

    off(hook: string, listener: Listener | number): void {
      events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== listener && fn !== listener);
    },

    /** Stops at the first listener that returns `false`, and then returns `false` itself. */
    call(hook: string, ...args: unknown[]): boolean {
      return (events[hook] ?? []).every((registration) => invoke(hook, registration, args) !== false);
    },

    callAll(hook: string, ...args: unknown[]): void {
      for (const registration of events[hook] ?? []) invoke(hook, registration, args);
    },
  },
  "Hooks",
);
