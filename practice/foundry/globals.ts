import { applications } from "./applications/index.ts";
import { cleanHTML } from "./applications/dom.ts";
import { TokenRuler } from "./canvas/ruler.ts";
import { TokenPlaceable, TokenTurnMarker } from "./canvas/token.ts";
import { ForcedDeletion, ForcedReplacement } from "./data/changes.ts";
import * as fields from "./data/fields.ts";
import { DataModel, TypeDataModel } from "./data/model.ts";
import { dice, Roll } from "./dice/index.ts";
import * as documentModule from "./documents/index.ts";
import { Hooks } from "./hooks.ts";
import { canvas, CONFIG, CONST, game, generation, strict, ui } from "./seat.ts";
import * as utils from "./utils.ts";

export function exposeGlobals(): void {
  const { Document, fromUuid, fromUuidSync, getDocumentClass, ...documents } = documentModule;
  const operators = generation > 13 ? { operators: { ForcedDeletion, ForcedReplacement } } : {};
  const tokens = strict({ TokenRuler, TokenTurnMarker }, "foundry.canvas.placeables.tokens");
  const placeables = strict({ Token: TokenPlaceable, tokens }, "foundry.canvas.placeables");
  const foundry = {
    abstract: strict({ DataModel, TypeDataModel, Document }, "foundry.abstract"),
    applications,
    canvas: strict({ placeables }, "foundry.canvas"),
    data: strict({ fields: strict({ ...fields }, "foundry.data.fields"), ...operators }, "foundry.data"),
    dice,
    documents: strict({ ...documents }, "foundry.documents"),
    utils: strict({ ...utils, cleanHTML, fromUuid, fromUuidSync, getDocumentClass }, "foundry.utils"),
    CONST,
  };
  Object.assign(globalThis, documents, { foundry: strict(foundry, "foundry"), game, ui, canvas, CONFIG, CONST });
  Object.assign(globalThis, { Hooks, Roll, Collection: utils.Collection, fromUuid, fromUuidSync, getDocumentClass });
}

/** Foundry is often served over plain HTTP, and its users sit at different browsers. */
export function removeUnreliableApis(): void {
  const unreliable: [object, ...string[]][] = [
    [Crypto.prototype, "randomUUID", "subtle"],
    [Navigator.prototype, "locks", "clipboard"],
    [globalThis, "BroadcastChannel"],
  ];
  for (const [owner, ...names] of unreliable) for (const name of names) Reflect.deleteProperty(owner, name);
}
