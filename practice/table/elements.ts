export function element<E extends HTMLElement>(selector: string): E {
  const found = document.querySelector<E>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

export function showNotice(text: string, { failed = false, undoable = false } = {}): void {
  const notice = element("#notice");
  notice.hidden = false;
  notice.classList.toggle("failed", failed);
  element("#notice p").textContent = text;
  element("#undo").hidden = !undoable;
}

/** Runs a job, and shows why if it fails. */
export function explaining(failure: string, job: () => Promise<void>): void {
  job().catch((error: unknown) => {
    showNotice(`${failure} ${error instanceof Error ? error.message : String(error)}`, { failed: true });
  });
}
