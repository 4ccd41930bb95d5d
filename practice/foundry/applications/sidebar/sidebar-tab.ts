import { game, ui } from "../../seat.ts";
import { type Data, mergeObject } from "../../utils.ts";
import { ApplicationV2 } from "../api/application.ts";
import type { Options, RenderOptions } from "../api/options.ts";

export class AbstractSidebarTab extends ApplicationV2 {
  static tabName = "";
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  #popout: this | undefined;

  get tabName(): string {
    return (this.constructor as typeof AbstractSidebarTab).tabName;
  }

  get active(): boolean {
    return ui.sidebar.tabGroups.primary === this.tabName;
  }

  get isPopout(): boolean {
    return this.options.classes.includes("sidebar-popout");
  }

  get popout(): this | undefined {
    return this.#popout;
  }

  override _initializeApplicationOptions(given: Data): Options {
    const options = super._initializeApplicationOptions(given);
    const isPopout = options.classes.includes("sidebar-popout");
    const classes = [...options.classes.filter((name) => !isPopout || name !== "tab"), `${this.tabName}-sidebar`];
    return mergeObject(options, { classes, uniqueId: isPopout ? `${this.tabName}-popout` : this.tabName });
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    return { ...(await super._prepareContext(options)), user: game.user };
  }

  override async _renderFrame(options: RenderOptions): Promise<HTMLElement> {
    const frame = await super._renderFrame(options);
    if (this.isPopout) return frame;
    Object.assign(frame.dataset, { tab: this.tabName, group: "primary" });
    frame.classList.toggle("active", this.active);
    return frame;
  }

  override render(options: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    if (this.#popout?.rendered) void this.#popout.render(options, more);
    return super.render(options, more);
  }

  /** No source says that this opens a collapsed sidebar. */
  activate(): void {
    ui.sidebar.changeTab(this.tabName, "primary");
  }

  /** The pop-out is a second instance of the same class. */
  renderPopout(): Promise<this> {
    const options = {
      classes: ["sidebar-popout"],
      window: { frame: true, positioned: true },
      position: { width: 300 },
    };
    this.#popout ??= new this.constructor(options) as this;
    return this.#popout.render({ force: true });
  }

  _onActivate(): void {}
  _onDeactivate(): void {}
}
