/** Each quirk makes the stand-in take the other reading of a point that no public source settles. */
export type Quirk =
  /** Creating a document with an id already in use replaces that document. */
  | "duplicateIdsOverwrite"
  /** An update that changes nothing is still written, and fires its hooks. */
  | "emptyUpdatesWrite"
  /** The server gives a new document a new id, despite `keepId`. */
  | "keepIdIgnored"
  /** A number outside its field's range is refused instead of clamped. */
  | "numbersNotClamped";

/** The server and each seat have their own copy; the server keeps them in step. */
export const quirks = new Set<Quirk>();

export function setQuirks(names: Quirk[]): void {
  quirks.clear();
  for (const name of names) quirks.add(name);
}
