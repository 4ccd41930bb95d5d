/** Names that promises, JSON and Handlebars try on any value they are given. */
const PROBES = new Set(["then", "toJSON", "toHTML"]);

export function missing(name: string, key: string | symbol): undefined {
  if (typeof key === "symbol" || PROBES.has(key)) return undefined;
  throw new Error(`${name}.${key} is not part of the practice table's stand-in for Foundry.`);
}

/** Makes `object` throw when a member it lacks is read. It stays the same object, so private fields keep working. */
export function strict<T extends object>(object: T, name: string): T {
  const guard = new Proxy(Object.create(Object.getPrototypeOf(object)), {
    get: (target, key, receiver) => (key in target ? Reflect.get(target, key, receiver) : missing(name, key)),
  });
  return Object.setPrototypeOf(object, guard);
}

/** Foundry only warns about these. */
export function deprecated(what: string): never {
  throw new Error(`${what} is deprecated in this generation of Foundry.`);
}
