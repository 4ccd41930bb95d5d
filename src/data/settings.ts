import { SYSTEM_ID } from "../foundry/system.ts";
import type { GameBasics } from "../rules/engine/rule-set.ts";
import { GAMES } from "../rules/games.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "pin-keep-pool.referee": string;
    "pin-keep-pool.welcomed": boolean;
    /** Stands for the games' own settings, whose keys the rule sets supply. */
    "pin-keep-pool.rule": boolean;
  }
}

export function registerSettings(onRefereeChange: () => void): void {
  for (const rules of GAMES) {
    for (const [key, initial] of Object.entries(rules.settings)) {
      game.settings.register(SYSTEM_ID, key as "rule", {
        name: `PKP.${rules.id}.setting.${key}.name`,
        hint: `PKP.${rules.id}.setting.${key}.hint`,
        scope: "world",
        config: true,
        type: Boolean,
        default: initial,
      });
    }
  }
  const hidden = { scope: "world", config: false } as const;
  game.settings.register(SYSTEM_ID, "referee", { ...hidden, type: String, default: "", onChange: onRefereeChange });
  game.settings.register(SYSTEM_ID, "welcomed", { ...hidden, type: Boolean, default: false });
}

export function worldSettings(rules: GameBasics): Record<string, boolean> {
  return Object.fromEntries(
    Object.keys(rules.settings).map((key) => [key, game.settings.get(SYSTEM_ID, key as "rule")]),
  );
}
