import { templatePath } from "./system.ts";

const { loadTemplates, renderTemplate } = foundry.applications.handlebars;

let partials: Promise<unknown> | undefined;

/** The partials that windows and cards share. Foundry does not wait for `init`, so whoever draws waits for this. */
export function loadPartials(): Promise<unknown> {
  return (partials ??= loadTemplates({
    "pkp.tray": templatePath("dice/tray"),
    "pkp.choice": templatePath("parts/choice"),
    "pkp.moves": templatePath("parts/moves"),
    "pkp.line": templatePath("cards/line"),
    "pkp.portrait": templatePath("cards/portrait"),
    "pkp.field": templatePath("dialog/field"),
    "pkp.plot": templatePath("parts/plot"),
    "pkp.row": templatePath("tracker/row"),
    "pkp.squad": templatePath("tracker/squad"),
  }));
}

export async function draw(template: string, context: object): Promise<string> {
  await loadPartials();
  return renderTemplate(templatePath(template), { ...context });
}
