/** An answer from the backend that is kept fresh. A burst of loads sends only the first and the last. */
export class Remote<T> {
  value = $state.raw<T>();
  error = $state<string>();
  #waiting: (() => Promise<T>) | undefined;
  #busy = false;

  async load(fetch: () => Promise<T>) {
    this.#waiting = fetch;
    if (this.#busy) return;
    this.#busy = true;
    while (this.#waiting) {
      const next = this.#waiting;
      this.#waiting = undefined;
      try {
        this.value = await next();
        this.error = undefined;
      } catch (reason) {
        this.value = undefined;
        this.error = String(reason);
      }
    }
    this.#busy = false;
  }
}
