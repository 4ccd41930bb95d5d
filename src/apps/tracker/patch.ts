import morphdom from "morphdom";

/** Rows and buttons keep their identity, so the focus never finds itself on a different move. */
export function keyOf(node: Node): string | undefined {
  if (node.nodeType !== Node.ELEMENT_NODE) return undefined;
  const element = node as Element;
  return element.getAttribute("data-combatant-id") ?? element.getAttribute("name") ?? undefined;
}

/**
 * Brings the parts that are already on show up to date in place, since restyling a whole list is most of the cost of a
 * redraw. Returns the parts that are not on show yet.
 */
export function patchParts(parts: Record<string, HTMLElement>, content: HTMLElement): Record<string, HTMLElement> {
  const unplaced: Record<string, HTMLElement> = {};
  for (const [id, fresh] of Object.entries(parts)) {
    const shown = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
    if (!shown) {
      unplaced[id] = fresh;
      continue;
    }
    if (shown.dataset.game !== fresh.dataset.game) shown.dataset.game = fresh.dataset.game;
    morphdom(shown, fresh, {
      childrenOnly: true,
      getNodeKey: keyOf,
      onBeforeElUpdated: (from, to) => !from.isEqualNode(to),
    });
  }
  return unplaced;
}
