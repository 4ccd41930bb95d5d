const NEXT_BEST = [
  ".pkp-call .primary",
  ".pkp-call button",
  ".awaited .pkp-choice",
  ".pkp-choice",
  "[name=advance]",
  "button",
];

/** Redraws, and if that took the focus away, gives it back to the same button or else the likeliest next one. */
export function keepFocusWithin(element: HTMLElement, redraw: () => void): void {
  const hasFocus = (): boolean => element.contains(element.ownerDocument.activeElement);
  const byKeyboard = hasFocus() && element.querySelector(":focus-visible") !== null;
  const name = element.ownerDocument.activeElement?.getAttribute("name") ?? "";
  redraw();
  if (!byKeyboard || hasFocus()) return;
  for (const selector of [`[name="${CSS.escape(name)}"]`, ...NEXT_BEST]) {
    const next = element.querySelector<HTMLElement>(`${selector}:enabled`);
    if (next) return next.focus();
  }
}

/** Outside a form, core would take Tab to cycle tokens and Space to pause. Its other keys still reach it. */
export function keepKeysFromCore(event: KeyboardEvent): void {
  // No `instanceof`: a detached window has classes of its own.
  if (["Tab", " "].includes(event.key) && (event.target as Element).closest(".pkp")) event.stopPropagation();
}
