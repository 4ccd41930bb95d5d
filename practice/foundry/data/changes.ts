/** Turning what a caller passes to `update` into the difference that is sent. */
import { generation } from "../generation.ts";
import { type Data, expandObject, isEmpty, isPlainObject, objectsEqual } from "../objects.ts";
import { deprecated } from "../strict.ts";

export class ForcedDeletion {}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

export function plainKey(key: string): string {
  return key.replace(/^[-=]=/, "");
}

/** Expands dotted keys, and spells v14's operators as v13 does, which is how they travel here. */
export function normalise(changes: object): Data {
  const respell = (data: Data): Data =>
    Object.fromEntries(
      Object.entries(data).map(([key, value]) => {
        if (generation > 13 && key !== plainKey(key)) deprecated(`The update key "${key}"`);
        if (value instanceof ForcedDeletion) return [`-=${key}`, null];
        if (value instanceof ForcedReplacement) return [`==${key}`, value.value];
        return [key, isPlainObject(value) ? respell(value) : value];
      }),
    );
  return respell(expandObject(changes));
}

/** The cleaned values, from `after`, of the keys that were asked for. With `diff`, only those that changed. */
export function difference(before: Data, after: Data, asked: Data, diff: boolean): Data {
  const result: Data = {};
  for (const [key, request] of Object.entries(asked)) {
    const name = plainKey(key);
    const [was, now] = [before[name], after[name]];
    if (now === undefined) {
      if (was !== undefined) result[`-=${name}`] = null;
    } else if (key === name && isPlainObject(request) && isPlainObject(was) && isPlainObject(now)) {
      const inner = difference(was, now, request, diff);
      if (!isEmpty(inner)) result[name] = inner;
    } else if (!diff || !objectsEqual(was, now)) {
      result[key === name ? name : `==${name}`] = now;
    }
  }
  return result;
}
