/** One step up in format, for each kind of JSON that we store. Actors and items need none while fields are only added. */
export type Migration = Record<"state" | "head" | "entry" | "card", (older: unknown) => unknown>;
