import type { DocumentName } from "../world/kinds.ts";
import type { TokenHUD } from "./applications/map/token-hud.ts";
import { TokenRuler } from "./canvas/ruler.ts";
import { TokenPlaceable } from "./canvas/token.ts";
import type { TypeDataModel } from "./data/model.ts";
import { diceConfig } from "./dice/index.ts";
import * as documents from "./documents/index.ts";
import { getProperty } from "./objects.ts";
import { CONFIG, game, generation, strict } from "./seat.ts";

interface DocumentConfig {
  documentClass: typeof documents.Document;
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
}

interface StatusEffect {
  id: string;
  name: string;
  img: string;
  _id?: string;
}

export interface Config extends Record<DocumentName, DocumentConfig> {
  ActiveEffect: DocumentConfig & { legacyTransferral: boolean };
  Actor: DocumentConfig & { trackableAttributes: Record<string, { bar: string[]; value: string[] }> };
  ChatMessage: DocumentConfig & { modes: Record<string, { label: string; icon: string }> };
  Combat: DocumentConfig & {
    initiative: { formula: string | null; decimals: number };
    settings: { readonly turnMarker: { enabled: boolean } };
  };
  Token: DocumentConfig & {
    objectClass: typeof TokenPlaceable;
    rulerClass: typeof TokenRuler;
    hudClass: typeof TokenHUD;
  };
  Dice: ReturnType<typeof diceConfig>;
  sounds: { dice: string; notification: string };
  specialStatusEffects: { DEFEATED: string };
  statusEffects: StatusEffect[];
  time: { roundTime: number; turnTime: number };
}

const MESSAGE_MODES = {
  public: { label: "CHAT.MODES.public", icon: "fa-solid fa-globe" },
  gm: { label: "CHAT.MODES.gm", icon: "fa-solid fa-user-secret" },
  blind: { label: "CHAT.MODES.blind", icon: "fa-solid fa-eye-slash" },
  self: { label: "CHAT.MODES.self", icon: "fa-solid fa-user" },
  ic: { label: "CHAT.MODES.ic", icon: "fa-solid fa-hat-wizard" },
};

const COMBAT_SETTINGS = {
  get turnMarker(): { enabled: boolean } {
    return { enabled: getProperty(game.settings.get("core", "combatTrackerConfig"), "turnMarker.enabled") !== false };
  },
};

export const CORE_STRINGS = {
  "CHAT.MODES": { public: "Public", gm: "Private to GMs", blind: "Blind", self: "Only me", ic: "In character" },
  "EFFECT.StatusDead": "Dead",
};

export function configureCore(): void {
  const { Actor, ActiveEffect, ChatMessage, Combat, Combatant, Item, JournalEntry, JournalEntryPage } = documents;
  const { Level, Macro, Scene, Setting, TokenDocument, User, WallDocument } = documents;
  const entry = (documentClass: typeof documents.Document, extra: object = {}): void => {
    const name = documentClass.documentName;
    const config = { documentClass, dataModels: {}, typeLabels: {}, ...extra };
    Reflect.set(CONFIG, name, strict(config, `CONFIG.${name}`));
  };

  entry(ActiveEffect, generation > 13 ? {} : { legacyTransferral: true });
  entry(Actor, { trackableAttributes: {} });
  entry(ChatMessage, generation > 13 ? { modes: MESSAGE_MODES } : {});
  entry(Combat, { initiative: { formula: null, decimals: 2 }, settings: COMBAT_SETTINGS });
  entry(TokenDocument, { objectClass: TokenPlaceable, rulerClass: TokenRuler });
  if (generation > 13) entry(Level);
  for (const plain of [Combatant, Item, JournalEntry, JournalEntryPage]) entry(plain);
  for (const plain of [Macro, Scene, Setting, User, WallDocument]) entry(plain);

  CONFIG.Dice = diceConfig();
  CONFIG.sounds = { dice: "sounds/dice.wav", notification: "sounds/notify.wav" };
  CONFIG.specialStatusEffects = { DEFEATED: "dead" };
  CONFIG.statusEffects = [{ id: "dead", name: "EFFECT.StatusDead", img: "icons/svg/skull.svg" }];
  CONFIG.time = { roundTime: 0, turnTime: 0 };
}
