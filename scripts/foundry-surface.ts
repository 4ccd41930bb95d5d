// Lists what the system relies on in Foundry, to be checked against each new version's declarations.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Node } from "typescript/ast";
import { isClassLikeDeclaration, isExpressionWithTypeArguments, isIdentifier } from "typescript/ast/is";
import { isObjectBindingPattern, isObjectLiteralExpression } from "typescript/ast/is";
import { API, type Checker, type Symbol as Named } from "typescript/sync";
import manifest from "../system.json" with { type: "json" };
import { ROOT } from "./paths.ts";

const DECLARATIONS = /fvtt-types\/src\/foundry\/(.+)\.d\.mts$/;

function identifiersIn(node: Node): Node[] {
  const found: Node[] = isIdentifier(node) ? [node] : [];
  node.forEachChild((child) => void found.push(...identifiersIn(child)));
  return found;
}

/** An override, an option or a destructured name declares a symbol of its own, so Foundry's is found by type. */
function symbolFor(checker: Checker, name: Node): Named | undefined {
  const member = name.parent;
  const holder = member.parent;
  if (!holder || !("name" in member) || member.name !== name) return checker.getSymbolAtLocation(name);
  const text = name.getText();
  if (isObjectLiteralExpression(holder)) {
    return checker.getContextualType(holder)?.getNonNullableType().getProperty(text);
  }
  if (isObjectBindingPattern(holder)) return checker.getTypeAtLocation(holder).getProperty(text);
  if (!isClassLikeDeclaration(holder)) return checker.getSymbolAtLocation(name);
  const base = holder.heritageClauses?.[0]?.types[0];
  if (!base || !isExpressionWithTypeArguments(base)) return undefined;
  const sides = checker.getTypeAtLocation([base, base.expression]);
  return sides.map((side) => side.getProperty(text)).find(Boolean);
}

/** Classes, members and options, as `file of the declarations: name`. */
function declaredNames(): string[] {
  const api = new API({ cwd: ROOT });
  const [project] = api.createSnapshot({ openProjects: [path.join(ROOT, "tsconfig.json")] }).getProjects();
  const names = (project?.program.getRootFileNames() ?? []).flatMap((file) => {
    const source = project?.program.getSourceFile(file);
    if (!project || !source) return [];
    return identifiersIn(source).flatMap((name) => {
      const symbol = symbolFor(project.checker, name);
      const [, home] = DECLARATIONS.exec(symbol?.declarations[0]?.path ?? "") ?? [];
      return home ? `${home}: ${name.getText()}` : [];
    });
  });
  api.close();
  return names;
}

function textIn(...folders: string[]): string {
  const entries = folders.flatMap((name) =>
    readdirSync(path.join(ROOT, name), { recursive: true, withFileTypes: true }),
  );
  const files = entries.filter((entry) => entry.isFile());
  return files.map(({ parentPath, name }) => readFileSync(path.join(parentPath, name), "utf8")).join("\n");
}

function captured(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, capture = ""]) => capture);
}

const [code, templates, styles] = [textIn("src"), textIn("templates"), textIn("styles")];
const styledClasses = captured(styles, /\.([a-z][\w-]*)(?=[^;{}]*\{)/g);
const drawnClasses = captured(templates.replace(/\{\{.*?\}\}/g, " "), /class="([^"]*)"/g).flatMap((list) =>
  list.split(" "),
);
const soughtClasses = captured(code, /(?:querySelector(?:All)?|closest)(?:<\w+>)?\("[^".]*\.([\w-]+)/g);
const isForeign = (name: string): boolean => /^(?!pkp|fa-)\w/.test(name);

const surface: Record<string, string[]> = {
  "Classes, members and options": declaredNames(),
  Hooks: [
    ...captured(code, /Hooks\.\w+\(["`]([^"`]+)/g),
    ...captured(code, /hooks = \[([^\]]+)/gi).flatMap((list) => captured(list, /"(.+?)"/g)),
  ].filter((name) => !name.startsWith("pinKeepPool.")),
  "Core settings": captured(code, /settings\.get\("core", (.+)\)/g).flatMap((keys) => captured(keys, /"(\w+)"/g)),
  "Template helpers": captured(templates, /(?:\{\{|\()(?!else)([a-z]\w*) /g),
  "Actions that we leave to core": captured(templates, /data-action="(\w+)"/g).filter(
    (name) => !new RegExp(`\\b${name}(:|\\()`).test(code),
  ),
  "Elements and attributes": captured(templates, /(?:<|\s)(prose-mirror|data-(?:tooltip|keyboard|edit)[\w-]*)/g),
  "CSS classes that we look for and no template draws": [...styledClasses, ...soughtClasses].filter(
    (name) => isForeign(name) && !drawnClasses.includes(name),
  ),
  "CSS classes without our prefix, which core may seek or style": drawnClasses.filter(isForeign),
  "CSS variables": captured(styles, /var\(--([\w-]+)/g).filter((name) => /^(color|font)-/.test(name)),
  "Font Awesome icons": captured(code + templates, /(?:\bfa-|\bicon: ")(?!fa-|solid)([a-z][a-z0-9-]*[a-z0-9])[" ]/g),
  "Manifest fields": Object.keys(manifest),
};

for (const [title, names] of Object.entries(surface)) {
  const sorted = [...new Set(names)].sort();
  console.log(`\n${title} (${sorted.length})\n${sorted.map((name) => `  ${name}`).join("\n")}`);
}
