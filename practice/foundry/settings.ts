import { CLIENT_SETTINGS } from "../world/protocol.ts";
import { WorldCollection } from "./document-collections.ts";
import { DataField } from "./data/field.ts";
import { Setting } from "./documents/setting.ts";
import { type Data, deepClone } from "./objects.ts";
import { deprecated, game, generation } from "./seat.ts";

export interface SettingConfig {
  id: string;
  namespace: string;
  key: string;
  scope: "world" | "client" | "user";
  config: boolean;
  name?: string;
  hint?: string;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  onChange?: (value: unknown, options: Data, userId: string) => void;
}

export interface MenuConfig {
  namespace: string;
  key: string;
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => { render(force: boolean): unknown };
}

function cast({ id, type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) {
    const cleaned = type.clean(value);
    type.check(cleaned, id);
    return cleaned;
  }
  const primitive = [String, Number, Boolean].find((candidate) => candidate === type);
  return primitive && value !== null ? primitive(value) : deepClone(value);
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig>();
  readonly stored = new WorldCollection<Setting>("Setting");

  register(namespace: string, key: string, config: Partial<SettingConfig>): void {
    const id = `${namespace}.${key}`;
    const initial = config.type instanceof DataField ? config.type.getInitialValue() : null;
    this.settings.set(id, { scope: "client", config: false, default: initial, ...config, id, namespace, key });
  }

  registerMenu(namespace: string, key: string, config: Omit<MenuConfig, "namespace" | "key">): void {
    if (typeof config.type.prototype?.render !== "function") throw new Error("A menu's type must be an application.");
    this.menus.set(`${namespace}.${key}`, { ...config, namespace, key });
  }

  get(namespace: string, key: string): unknown {
    const config = this.#config(namespace, key);
    const json =
      config.scope === "client" ? localStorage.getItem(this.#clientKey(config)) : this.#document(config)?._source.value;
    return cast(config, typeof json === "string" ? JSON.parse(json) : config.default);
  }

  async set<T>(namespace: string, key: string, value: T): Promise<T> {
    const config = this.#config(namespace, key);
    const json = JSON.stringify(cast(config, value ?? config.default));
    if (config.scope === "client") {
      localStorage.setItem(this.#clientKey(config), json);
      config.onChange?.(JSON.parse(json), {}, game.userId);
      return value;
    }
    if (!game.ready) throw new Error(`The setting "${config.id}" cannot be set before the game is ready.`);
    // Two windows that each find no document will each create one. Every seat then reads the first.
    const document = this.#document(config);
    if (document) await document.update({ value: json });
    else await Setting.create({ key: config.id, value: json, user: this.#owner(config) });
    return value;
  }

  #config(namespace: string, key: string): SettingConfig {
    const id = `${namespace}.${key}`;
    if (id === "core.rollMode" && generation > 13) deprecated("The setting core.rollMode");
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting.`);
    return config;
  }

  /** Real seats are different browsers, while these share one storage. */
  #clientKey({ id }: SettingConfig): string {
    return `${CLIENT_SETTINGS}${game.userId}.${id}`;
  }

  #owner({ scope }: SettingConfig): string | null {
    return scope === "user" ? game.userId : null;
  }

  #document(config: SettingConfig): Setting | undefined {
    return this.stored.find(({ key, user }) => key === config.id && user === this.#owner(config));
  }
}

export function registerCoreSettings(): void {
  if (generation > 13) game.settings.register("core", "messageMode", { type: String, default: "public" });
  else game.settings.register("core", "rollMode", { type: String, default: "publicroll" });
  game.settings.register("core", "gridDiagonals", {
    name: "Square grid diagonals",
    scope: "world",
    config: true,
    type: Number,
    default: game.system.grid?.diagonals ?? 0,
    choices: { 0: "1", 1: "√2", 2: "1.5", 3: "2", 4: "1, 2, 1", 5: "2, 1, 2", 6: "Not allowed" },
  });
  game.settings.register("core", "combatTrackerConfig", {
    scope: "world",
    default: { resource: "", skipDefeated: false, turnMarker: { enabled: true } },
  });
}
