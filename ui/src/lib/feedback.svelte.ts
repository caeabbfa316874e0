const CONFIRMATION_MS = 3000;

/** The one passing message on screen. A failure stays until it is dismissed or replaced. */
export const feedback = $state({ message: '', failed: false });

let timer: ReturnType<typeof setTimeout> | undefined;

function show(message: string, failed: boolean) {
  clearTimeout(timer);
  Object.assign(feedback, { message, failed });
  if (message && !failed) timer = setTimeout(clearFeedback, CONFIRMATION_MS);
}

export const confirm = (message: string) => show(message, false);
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
