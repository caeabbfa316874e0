// What a web view does with the pointer, and an app should not.

let lastClicked: Element | null = null;

/**
 * The second click of a double click presses no button: neither the same one again, nor one that the first click has
 * brought under the pointer. It still reaches the same field or switch, where it selects a word or switches back.
 */
export function ignoreStrayClick(event: MouseEvent) {
  const target = event.target instanceof Element ? event.target : null;
  const clicked = target?.closest('label')?.control ?? target?.closest('button, input') ?? null;
  if (event.detail > 1 && clicked && (clicked !== lastClicked || clicked instanceof HTMLButtonElement)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastClicked = clicked;
  }
}

/** The web view's own menu offers Back and Reload, except where there is text to paste or copy. */
export function limitContextMenu(event: MouseEvent) {
  const target = event.target instanceof Element ? event.target : null;
  const isInField = target?.matches('input.field');
  const isOnSelection = target?.closest('.selectable') && getSelection()?.toString();
  if (!isInField && !isOnSelection) event.preventDefault();
}
