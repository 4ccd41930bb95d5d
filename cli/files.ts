import { readFileSync, statSync } from "node:fs";

export function isFolder(place: string): boolean {
  try {
    return statSync(place).isDirectory();
  } catch {
    return false;
  }
}

/** A text field of somebody else's JSON file, which may be missing or broken. */
export function readJsonField(file: string, field: string): string | undefined {
  try {
    const value: unknown = JSON.parse(readFileSync(file, "utf8"))[field];
    return typeof value === "string" ? value : undefined;
  } catch {
    return undefined;
  }
}
