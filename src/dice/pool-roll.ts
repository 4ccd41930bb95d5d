import { renderWithTrays, type RenderOptions } from "./render.ts";

/** A handful of d10s, summed: none explodes and none is dropped. */
export class PoolRoll extends Roll<Record<string, unknown>> {
  override async render(options: RenderOptions = {}): Promise<string> {
    return (await renderWithTrays(this, "pool", options)) ?? super.render(options);
  }
}
