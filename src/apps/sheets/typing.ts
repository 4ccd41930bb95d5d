// A text field is half-typed while its `value` differs from its `defaultValue`, which is what was drawn.

const TEXT_FIELD = "input[type=text][data-path]:enabled";

function isTextField(element: Element | null): element is HTMLInputElement {
  return element?.matches(TEXT_FIELD) ?? false;
}

function isHalfTyped({ value, defaultValue }: HTMLInputElement): boolean {
  return value !== defaultValue;
}

/** Text that has been handed in gives way to what is stored, at the next redraw. */
export function finishTyping(control: Element): void {
  if (isTextField(control)) control.defaultValue = control.value;
}

/** Anyone's update redraws a sheet. Foundry then restores the focus, but not the text under it. */
export function carryTyping(from: HTMLElement, to: HTMLElement): void {
  const old = from.ownerDocument.activeElement;
  if (!isTextField(old) || !isHalfTyped(old)) return;
  const field = to.querySelector(`#${CSS.escape(old.id)}`);
  if (!isTextField(field)) return;
  field.value = old.value;
  field.setSelectionRange(old.selectionStart, old.selectionEnd, old.selectionDirection ?? undefined);
  // Chromium would report the old field's text as a change when it is removed.
  old.value = old.defaultValue;

  // No browser reports a change for text that a script put there.
  const handIn = (): void => {
    if (isHalfTyped(field)) field.dispatchEvent(new Event("change", { bubbles: true }));
  };
  field.addEventListener("blur", handIn);
  field.addEventListener("keyup", ({ key }) => key === "Enter" && handIn());
}
