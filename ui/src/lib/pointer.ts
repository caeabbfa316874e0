// What a web view does with the pointer, and an app should not.

let lastClicked: Element | null = null;

/** The first click of a double click may turn the page. The second must not press what has come under it. */
export function ignoreStrayClick(event: MouseEvent) {
  const target = event.target instanceof Element ? event.target : null;
  const clicked = target?.closest('label')?.control ?? target?.closest('button, input') ?? null;
  if (event.detail > 1 && clicked && clicked !== lastClicked) {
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
