import { game } from "../../seat.ts";
import type { MenuConfig, SettingConfig } from "../../settings.ts";
import { type Data, getProperty } from "../../utils.ts";
import { PlainApplication } from "../api/plain-application.ts";
import { h, icon, translate } from "../dom.ts";
import type { FormDataExtended } from "../ux/form-data.ts";

function editableSettings(): [string, SettingConfig][] {
  return [...game.settings.settings.entries()].filter(
    ([, { config, scope }]) => config && (game.user.isGM || scope !== "world"),
  );
}

/** A setting's `type` may be a data field, which then carries the choices and the range. */
function control(name: string, setting: SettingConfig): HTMLElement {
  const value = game.settings.get(setting.namespace, setting.key);
  const option = (key: string): unknown =>
    getProperty(setting, key) ?? getProperty(setting.type, key.replace("range.", ""));
  const common = { id: `setting-${name}`, name, "data-dtype": typeof value === "number" && "Number" };
  const choices = option("choices");
  if (choices) {
    const options = Object.entries(choices).map(([key, label]) =>
      h("option", { value: key, selected: key === String(value) }, translate(String(label))),
    );
    return h("select", common, ...options);
  }
  if (typeof value === "boolean") return h("input", { ...common, type: "checkbox", checked: value });
  if (typeof value !== "number")
    return h("input", { ...common, type: "text", value: typeof value === "string" ? value : "" });
  const range = Object.fromEntries(
    ["min", "max", "step"].map((key) => [key, option(`range.${key}`) as number | undefined]),
  );
  return h("input", { ...common, ...range, type: "number", value, required: true });
}

function group({ name = "", hint }: { name?: string; hint?: string }, field: HTMLElement): HTMLElement {
  return h(
    "div",
    { class: "form-group" },
    h("label", { for: field.id || null }, translate(name)),
    h("div", { class: "form-fields" }, field),
    hint && h("p", { class: "hint" }, translate(hint)),
  );
}

function menuButton(menu: MenuConfig): HTMLElement {
  const onclick = (): unknown => new menu.type().render(true);
  return h("button", { type: "button", onclick }, icon(menu.icon ?? ""), translate(menu.label));
}

async function save(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended): Promise<void> {
  for (const [name, { namespace, key }] of editableSettings()) {
    if (object[name] !== game.settings.get(namespace, key)) await game.settings.set(namespace, key, object[name]);
  }
}

export class SettingsConfig extends PlainApplication {
  static override DEFAULT_OPTIONS: Data = {
    id: "settings-config",
    tag: "form",
    window: { title: "Game settings", icon: "fa-solid fa-gears", contentClasses: ["standard-form"] },
    position: { width: 560 },
    form: { handler: save, closeOnSubmit: true },
  };

  override async _renderHTML(): Promise<Node[]> {
    const menus = [...game.settings.menus.values()].filter(({ restricted }) => game.user.isGM || !restricted);
    const groups = [
      ...menus.map((menu) => group(menu, menuButton(menu))),
      ...editableSettings().map(([name, setting]) => group(setting, control(name, setting))),
    ];
    const submit = h("button", { type: "submit" }, icon("fa-solid fa-floppy-disk"), "Save changes");
    return [
      h("div", { class: "scrollable standard-form" }, ...(groups.length > 0 ? groups : ["There is nothing to set."])),
      h("footer", { class: "form-footer" }, submit),
    ];
  }
}
