export function packDocuments(): Record<string, { _id: string }[]> {
  return Object.fromEntries(
    ["pin-actors", "pin-items", "keep-actors", "keep-items", "pool-actors", "pool-items", "rules"].map((name) => [
      name,
      [],
    ]),
  );
}
