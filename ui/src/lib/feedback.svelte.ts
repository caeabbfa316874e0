const CONFIRMATION_MS = 3000;
const TIME_TO_UNDO_MS = 10_000;

/** A value that goes away by itself. */
class Passing<T> {
  value = $state.raw<T>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** With no duration, the value stays until it is replaced. */
  set(value: T | undefined, durationMs?: number) {
    clearTimeout(this.#timer);
    this.value = value;
    if (durationMs) this.#timer = setTimeout(() => this.set(undefined), durationMs);
  }
}

/** How the last action ended. A failure stays until it is dismissed or replaced. */
export const outcome = new Passing<{ message: string; failed: boolean }>();
/** The last action that can be undone. It is kept apart, so that no other message takes its Undo away. */
export const undoable = new Passing<{ message: string; undo: () => Promise<unknown> }>();

export const confirm = (message: string) =>
  outcome.set(message ? { message, failed: false } : undefined, CONFIRMATION_MS);
export const complain = (reason: unknown) => outcome.set({ message: String(reason), failed: true });

export function offerUndo(message: string, undo: () => Promise<unknown>) {
  outcome.set(undefined);
  undoable.set({ message, undo }, TIME_TO_UNDO_MS);
}

export function clearFeedback() {
  outcome.set(undefined);
  undoable.set(undefined);
}

/** Shows how an action ended, and answers whether it worked. */
export async function attempt(action: Promise<unknown>, confirmation = ''): Promise<boolean> {
  try {
    await action;
    confirm(confirmation);
    return true;
  } catch (reason) {
    complain(reason);
    return false;
  }
}
