const CONFIRMATION_MS = 3000;

/** The one passing message on screen. A failure stays until it is dismissed or replaced. */
export const feedback = $state({ message: '', failed: false });

let timer: ReturnType<typeof setTimeout> | undefined;

function show(message: string, failed: boolean) {
  clearTimeout(timer);
  Object.assign(feedback, { message, failed });
  if (message && !failed) timer = setTimeout(clearFeedback, CONFIRMATION_MS);
}

export function clearFeedback() {
  show('', false);
}

/** Shows how an action ended, and answers whether it worked. */
export async function attempt(action: Promise<unknown>, confirmation = ''): Promise<boolean> {
  try {
    await action;
    show(confirmation, false);
    return true;
  } catch (reason) {
    show(String(reason), true);
    return false;
  }
}
