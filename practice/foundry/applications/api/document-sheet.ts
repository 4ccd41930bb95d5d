import type { Document } from "../../documents/document.ts";
import { CONST, game } from "../../seat.ts";
import { type Data, expandObject, mergeObject } from "../../utils.ts";
import { textAt } from "../dom.ts";
import { pickImage } from "../ui/image-picker.ts";
import type { FormDataExtended } from "../ux/form-data.ts";
import { ApplicationV2 } from "./application.ts";
import type { Options, RenderOptions } from "./options.ts";

async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  if (!(target instanceof HTMLImageElement)) throw new Error("The editImage action works only on an <img>.");
  const path = await pickImage(target.getAttribute("src") ?? "");
  if (!path) return;
  target.src = path;
  if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
}

function submitDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
  { updateData, ...options }: { updateData?: Data } = {},
): unknown {
  if (!this.isEditable) return;
  return this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData), options);
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED,
    editPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
    actions: { editImage },
    form: { handler: submitDocument },
  };

  declare readonly options: Options & { document: Document; viewPermission: number; editPermission: number };

  get document(): Document {
    return this.options.document;
  }

  override get title(): string {
    const { documentName, _source: source } = this.document;
    const name = textAt(source, "name");
    const key = `TYPES.${documentName}.${textAt(source, "type")}`;
    return game.i18n.has(key) ? `${game.i18n.localize(key)}: ${name}` : name;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable(): boolean {
    if (game.packs.get(this.document.pack)?.locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission);
  }

  override _initializeApplicationOptions(options: Data & { document: Document }): Options {
    const uniqueId = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  override _canRender(): void {
    if (!this.isVisible) throw new Error(`You do not have permission to view this ${this.document.documentName}.`);
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable } = this;
    const own = { document, editable, source: document._source, fields: document.schema.fields, rootId: this.id };
    return { ...(await super._prepareContext(options)), ...own, user: game.user };
  }

  override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(_options: Data): void {
    delete this.document.apps[this.id];
  }

  /** This takes in every button, even one that changes nothing. */
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (this.window.content?.contains(control)) control.toggleAttribute("disabled", disabled);
    }
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData: Data = {}): Data {
    const changes = mergeObject(this._processFormData(event, form, formData), updateData);
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, options: Data = {}): Promise<void> {
    await this.document.update(changes, options);
  }
}
