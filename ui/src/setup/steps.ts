import type { Draft, MailboxView } from '../generated';

export type Step = 'choice' | 'review' | 'result';

/** A draft that has been tested, with the user's answers. */
export interface Plan extends Draft {
  path: string;
  name: string;
  /** The source that the mailbox has now stays. */
  keepsSource: boolean;
}

/** Something would be given up, or the test could not show that all is well. */
export const needsReview = ({ replaces, mailbox }: Draft) =>
  replaces !== null || mailbox.beacons.some(({ state }) => state !== 'reachable');

/** A source that works stays unless the user says otherwise. A zip or a loose coin gives way to QMail's own folder. */
export function shouldKeepSource({ replaces, mailbox }: Draft, present: MailboxView | undefined): boolean {
  if (replaces === null || !present || present.needs_folder) return false;
  const works = !mailbox.locked && mailbox.beacons.every(({ state }) => state !== 'rejected');
  return !(works && mailbox.beside_client && !present.beside_client);
}
