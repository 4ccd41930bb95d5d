// oxlint-disable-next-line no-restricted-imports -- Only the names are read, and only by the type checker.
import type { ENGLISH } from "../../../lang/en.ts";

type Strings = (typeof ENGLISH)["PKP"];

type Paths<Node> = {
  [Name in keyof Node & string]: Node[Name] extends string ? Name : `${Name}.${Paths<Node[Name]>}`;
}[keyof Node & string];

/** The names listed under `section` in any area of the language file. */
type NamesIn<Section extends string> = {
  [Area in keyof Strings]: Strings[Area] extends Record<Section, infer Names> ? keyof Names & string : never;
}[keyof Strings];

/** A path below `PKP` in the language file. */
export type Key = Paths<Strings>;

/** A key, or a template such as `${game}.rating.${id}` that some key fits. Any other text does not compile. */
export type Known<Text extends string> = string extends Text
  ? Key
  : Text extends Key
    ? Text
    : [Extract<Key, Text>] extends [never]
      ? never
      : Text;

/** Every move has a title and every question a label, so the language file is the list of their names. */
export type MoveName = NamesIn<"move">;
export type FieldName = NamesIn<"field"> | keyof Strings["field"];
