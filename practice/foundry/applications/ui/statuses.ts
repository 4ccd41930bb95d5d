import type { Actor } from "../../documents/index.ts";
import { CONFIG } from "../../seat.ts";
import { translate } from "../dom.ts";

export interface Status {
  id: string;
  name: string;
  img: string;
}

export function statusesOf(actor: Actor | null): Status[] {
  return Object.values(CONFIG.statusEffects)
    .filter(({ id }) => actor?.statuses.has(id))
    .map(({ id, name, img }) => ({ id, name: translate(name), img }));
}
