export const SYSTEM_ID = "pin-keep-pool";

/** No leading slash, since a server may sit under a route prefix. */
export function systemPath(path: string): string {
  return `systems/${SYSTEM_ID}/${path}`;
}

export function templatePath(name: string): string {
  return systemPath(`templates/${name}.hbs`);
}
