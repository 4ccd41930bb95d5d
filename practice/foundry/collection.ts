/** Foundry's Map with array methods. Unlike a Map, it iterates over its values. */
export class Collection<V> extends Map<string, V> {
  // @ts-expect-error Foundry's Collection breaks Map's contract in the same way.
  override [Symbol.iterator](): MapIterator<V> {
    return this.values();
  }

  get contents(): V[] {
    return [...this.values()];
  }

  override get(key: string | null | undefined, { strict = false } = {}): V | undefined {
    const value = super.get(key ?? "");
    if (strict && value === undefined) throw new Error(`The key ${key} does not exist in the collection.`);
    return value;
  }

  getName(name: string): V | undefined {
    return this.find((value) => Reflect.get(Object(value), "name") === name);
  }

  find(test: (value: V, index: number) => unknown): V | undefined {
    return this.contents.find(test);
  }

  filter(test: (value: V, index: number) => unknown): V[] {
    return this.contents.filter(test);
  }

  some(test: (value: V, index: number) => unknown): boolean {
    return this.contents.some(test);
  }

  map<T>(transform: (value: V, index: number) => T): T[] {
    return this.contents.map(transform);
  }

  reduce<T>(step: (total: T, value: V, index: number) => T, initial: T): T {
    return this.contents.reduce(step, initial);
  }

  override forEach(visit: (value: V, ...unused: never[]) => void): void {
    for (const value of this.values()) visit(value);
  }

  toJSON(): V[] {
    return this.contents;
  }
}
