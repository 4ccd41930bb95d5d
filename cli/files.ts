import { readFileSync, statSync } from "node:fs";

export function isFolder(place: string): boolean {
  try {
    return statSync(place).isDirectory();
  } catch {
    return false;
  }
}

/** The fields of a JSON file that may be missing or broken. */
export function readJson(file: string): Record<string, unknown> | undefined {
  try {
    return { ...JSON.parse(readFileSync(file, "utf8")) };
  } catch {
    return undefined;
  }
}

export function readJsonField(file: string, field: string): string | undefined {
  const value = readJson(file)?.[field];
  return typeof value === "string" ? value : undefined;
}
