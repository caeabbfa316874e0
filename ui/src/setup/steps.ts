import type { Draft } from '../generated';

export type Step = 'choice' | 'review' | 'question' | 'result';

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

/**
 * The question is left out only where no answer could matter. A beacon that is out of reach may need the agreement
 * once it is back, and would then go unwatched.
 */
export const needsAnswer = ({ is_new, mailbox }: Draft) =>
  is_new &&
  !mailbox.locked &&
  mailbox.beacons.some(({ needs_agreement, state }) => needs_agreement || state !== 'reachable');
