import Handlebars from "handlebars";
import { getRoute } from "../utils.ts";

const loaded = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function fetchSource(path: string): Promise<string> {
  const response = await fetch(getRoute(path));
  if (!response.ok) throw new Error(`The template ${path} does not exist.`);
  return response.text();
}

/** Registers the template as a partial, under `id`, only when it first loads it: no source says that a cache hit does. */
export function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const load = async (): Promise<Handlebars.TemplateDelegate> => {
    const template = Handlebars.compile(await fetchSource(path), { preventIndent: true });
    Handlebars.registerPartial(id, template);
    return template;
  };
  const loading = loaded.get(path) ?? load();
  loaded.set(path, loading);
  return loading;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Handlebars.TemplateDelegate[]> {
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? path : id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
