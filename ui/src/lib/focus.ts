/** An attachment for content that replaces whatever had the focus. */
export function takeFocus(element: HTMLElement) {
  element.focus();
}

/** For when the focused control is about to disappear. */
export function focusPageTitle() {
  document.querySelector<HTMLElement>('[data-layer]:not([hidden]) h1')?.focus({ preventScroll: true });
}
