import { generation } from "./generation.ts";
import { type Data, flattenObject } from "./objects.ts";

/** Where Foundry would show a raw key or "undefined", this throws. */
export class Localization {
  readonly lang = "en";
  readonly #strings = new Map<string, string>();

  add(translations: object): void {
    for (const [key, text] of Object.entries(flattenObject(translations))) this.#strings.set(key, String(text));
  }

  has(key: string): boolean {
    return this.#strings.has(key);
  }

  localize(key: string, data?: Data): string {
    if (data && generation < 14) throw new Error("game.i18n.localize takes no data before v14: use format.");
    if (data) return this.format(key, data);
    const text = this.#strings.get(key);
    if (text === undefined) throw new Error(`There is no translation for "${key}".`);
    return text;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (slot, name: string) => {
      const value = data[name] as string | number | undefined;
      if (value === undefined) throw new Error(`"${key}" was given no value for ${slot}.`);
      return String(value);
    });
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}
