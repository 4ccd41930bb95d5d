/** Strikes loot off a summary once it has left its holder, since dragging it again would do nothing. */
function strikeTaken(within: ParentNode, isTaken: (uuid: string) => boolean): void {
  for (const link of within.querySelectorAll<HTMLElement>(".pkp-summary .loot [data-uuid]")) {
    if (!isTaken(link.dataset.uuid ?? "")) continue;
    const struck = document.createElement("s");
    struck.append(...link.childNodes);
    link.replaceWith(struck);
  }
}

let listening = false;

export function followLoot(card: HTMLElement): void {
  strikeTaken(card, (uuid) => !fromUuidSync(uuid, { strict: false }));
  if (listening) return;
  listening = true;
  Hooks.on("deleteItem", (item) => strikeTaken(document, (uuid) => uuid === item.uuid));
}
