import { game, strict } from "../../seat.ts";
import { type Data, escapeHTML } from "../../utils.ts";
import { cleanHTML, h, icon, iconButton, withHTML } from "../dom.ts";

const LIFETIME = 5000;
const MAX_ACTIVE = 5;

const KINDS = {
  info: { log: "info", icon: "circle-info" },
  success: { log: "info", icon: "circle-check" },
  warning: { log: "warn", icon: "triangle-exclamation" },
  error: { log: "error", icon: "circle-exclamation" },
} as const;

interface NotifyOptions {
  localize?: boolean;
  format?: Data;
  escape?: boolean;
  permanent?: boolean;
  console?: boolean;
}

interface Notification {
  message: string;
  remove: () => void;
}

function wording(text: string, { localize, format, escape = true }: NotifyOptions): string {
  if (!format) return localize ? game.i18n.localize(text) : text;
  const values = Object.entries(format).map(([key, value]) => [key, escape ? escapeHTML(value) : value]);
  return game.i18n.format(text, Object.fromEntries(values));
}

/** As in Foundry, a message is cleaned but still HTML: only the values of `format` are escaped. */
export class Notifications {
  readonly element = h("div", { id: "notifications", "aria-live": "polite" });

  notify(what: string | Error, type: keyof typeof KINDS = "info", options: NotifyOptions = {}): Notification {
    const message = wording(what instanceof Error ? what.message : what, options);
    const remove = (): void => item.remove();
    const item = h(
      "div",
      { class: `notification ${type}` },
      icon(`fa-solid fa-${KINDS[type].icon}`),
      withHTML(h("p"), cleanHTML(message)),
      iconButton("xmark", "Dismiss", { onclick: remove }),
    );
    this.element.append(item);
    if (this.element.childElementCount > MAX_ACTIVE) this.element.firstElementChild?.remove();
    if (!options.permanent) setTimeout(remove, LIFETIME);
    if (options.console ?? true) console[KINDS[type].log](what instanceof Error ? what : message);
    return { message, remove };
  }

  info(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "info", options);
  }

  success(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "success", options);
  }

  warn(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "warning", options);
  }

  error(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "error", options);
  }

  clear(): void {
    this.element.replaceChildren();
  }
}

strict(Notifications.prototype, "ui.notifications");
