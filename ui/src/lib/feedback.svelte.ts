const CONFIRMATION_MS = 3000;
const TIME_TO_UNDO_MS = 10_000;

type Undo = () => Promise<unknown>;

/** The one passing message on screen. A failure stays until it is dismissed or replaced. */
export const feedback = $state<{ message: string; failed: boolean; undo?: Undo }>({
  message: '',
  failed: false,
});

let timer: ReturnType<typeof setTimeout> | undefined;

function show(message: string, failed: boolean, undo?: Undo) {
  clearTimeout(timer);
  Object.assign(feedback, { message, failed, undo });
  if (message && !failed) timer = setTimeout(clearFeedback, undo ? TIME_TO_UNDO_MS : CONFIRMATION_MS);
}

export const confirm = (message: string, undo?: Undo) => show(message, false, undo);
export const complain = (reason: unknown) => show(String(reason), true);
export const clearFeedback = () => show('', false);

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
