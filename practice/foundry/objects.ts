/** The object helpers of `foundry.utils`. They touch no seat, so the server shares them. */

export type Data = Record<string, unknown>;

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Copies arrays and plain objects. Like Foundry's, it hands back any other object as it is. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlainObject(value)) return value;
  const copy: Data = {};
  for (const key in value) copy[key] = deepClone(value[key]);
  return copy as T;
}

export function getProperty(object: unknown, path: string): unknown {
  const step = (target: unknown, key: string): unknown =>
    typeof target === "object" && target !== null && key in target ? Reflect.get(target, key) : undefined;
  return step(object, path) ?? path.split(".").reduce(step, object);
}

export function hasProperty(object: unknown, path: string): boolean {
  return getProperty(object, path) !== undefined;
}

export function setProperty(object: object, path: string, value: unknown): void {
  const dot = path.indexOf(".");
  const key = dot < 0 ? path : path.slice(0, dot);
  if (key === "__proto__") return;
  const target = object as Data;
  if (dot < 0) target[key] = value;
  else setProperty((target[key] ??= {}) as object, path.slice(dot + 1), value);
}

/** Turns dotted keys into nested objects, at every depth: a UUID used as a key does not survive this. */
export function expandObject(object: object): Data {
  const expand = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(expand);
    return isPlainObject(value) ? expandObject(value) : value;
  };
  const expanded: Data = {};
  for (const [path, value] of Object.entries(object)) setProperty(expanded, path, expand(value));
  return expanded;
}

export function flattenObject(object: object): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = leaf;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return (Array.isArray(value) || isPlainObject(value)) && Object.keys(value).length === 0;
}

export function objectsEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((v, i) => objectsEqual(v, b[i]));
  if (!isPlainObject(a) || !isPlainObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => objectsEqual(a[key], b[key]));
}

interface MergeOptions {
  inplace?: boolean;
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
}

export function mergeObject<A extends object, B extends object>(
  original: A,
  other?: B,
  { inplace = true, insertKeys = true, insertValues = true, overwrite = true, recursive = true }: MergeOptions = {},
): A & B {
  const merge = (target: Data, changes: Data, insert: boolean): Data => {
    for (const [key, value] of Object.entries(changes)) {
      const before = target[key];
      if (recursive && isPlainObject(before) && isPlainObject(value)) merge(before, value, insertValues);
      else if (key in target ? overwrite : insert) target[key] = value;
    }
    return target;
  };
  return merge((inplace ? original : deepClone(original)) as Data, expandObject(other ?? {}), insertKeys) as A & B;
}

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  const numbers = crypto.getRandomValues(new Uint32Array(length));
  return Array.from(numbers, (number) => ID_CHARACTERS[number % ID_CHARACTERS.length]).join("");
}
