import { CONFIG } from "../seat.ts";
import type { DiceTerm } from "./dice-term.ts";

export interface FulfilmentMethod {
  label: string;
  interactive?: boolean;
  handler?: (term: DiceTerm) => number | undefined | Promise<number | undefined>;
}

interface Request {
  method: string;
  denomination: string;
  resolve: (face: number) => void;
}

const waiting: Request[] = [];

/**
 * Gets a face by `CONFIG.Dice.fulfillment.defaultMethod`. An interactive method such as "manual" opens no window here:
 * the roll waits until `Roll.registerResult` supplies the face.
 */
export async function fulfil(term: DiceTerm): Promise<number | undefined> {
  const { methods, defaultMethod: method } = CONFIG.Dice.fulfillment;
  if (!methods[method]?.interactive) return methods[method]?.handler?.(term);
  if (!term._root?._interactive) return undefined;
  return new Promise((resolve) => waiting.push({ method, denomination: term.denomination, resolve }));
}

/** @returns whether a roll was waiting for that die. */
export function registerResult(method: string, denomination: string, face: number): boolean {
  const index = waiting.findIndex((request) => request.method === method && request.denomination === denomination);
  if (index >= 0) waiting.splice(index, 1)[0]?.resolve(face);
  return index >= 0;
}
