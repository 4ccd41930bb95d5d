import { game } from "../../seat.ts";
import { DialogV2 } from "../api/dialog.ts";
import { h, textAt } from "../dom.ts";

/** Stands in for the file picker. There are no folders to browse, so it suggests the pictures the world has. */
export async function pickImage(current: string): Promise<string> {
  const known = new Set([...game.actors.contents, ...game.items.contents].map(({ img }) => img));
  const content = h(
    "div",
    {},
    h("label", {}, "Path to the image", h("input", { name: "path", value: current, list: "known-images" })),
    h("datalist", { id: "known-images" }, ...[...known].map((value) => h("option", { value }))),
  );
  const answer = await DialogV2.input({ window: { title: "Choose an image" }, content });
  return textAt(answer, "path").trim();
}
