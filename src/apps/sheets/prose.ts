/** Drawing the rich text again would close its editor under the writer's hands. */
export function sparingOpenEditor(parts: string[] | undefined, element: HTMLElement | undefined): string[] {
  const writing = element?.querySelector("prose-mirror.active");
  return (parts ?? []).filter((part) => !(writing && part === "prose"));
}

export async function proseContext(
  document: Actor.Implementation | Item.Implementation,
  path: string,
  label: string,
): Promise<object> {
  const source = String(foundry.utils.getProperty(document, path));
  const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(source, {
    secrets: document.isOwner,
    rollData: (document instanceof Item ? document.actor : document)?.getRollData(),
    relativeTo: document,
  });
  return { path, label, source, enriched };
}
