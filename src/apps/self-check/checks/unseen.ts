import { present } from "../findings.ts";
import type { Sandbox } from "../sandbox.ts";
import { expectIcons, expectTranslated } from "./markup.ts";

type Application = foundry.applications.api.ApplicationV2.Any;

/** Laid out like any window, but never seen or focused. */
export const UNSEEN = "pkp-unseen";

export function unseenOptions(): { id: string; classes: string[] } {
  return { id: `${UNSEEN}-${foundry.utils.randomID()}`, classes: [UNSEEN] };
}

/** Draws an application, has it looked at, and closes it. */
export async function inspect(
  sandbox: Sandbox,
  app: Application,
  expect: (element: HTMLElement) => unknown,
): Promise<void> {
  sandbox.signal.throwIfAborted();
  try {
    await app.render({ force: true });
    expectTranslated(present(`${app.constructor.name}#element`, app.element));
    expectIcons(app.element);
    await expect(app.element);
  } finally {
    await app.close({ animate: false });
  }
}

/** Puts an element on the page, where styles and listeners reach it, until the check ends. */
export function attach(sandbox: Sandbox, element: Element): void {
  const holder = Object.assign(document.createElement("div"), { className: UNSEEN });
  holder.append(element);
  document.body.append(holder);
  sandbox.afterwards(() => holder.remove());
}
