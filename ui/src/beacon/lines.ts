import type { BeaconView, MailboxView, Remedy } from '../generated';
import { isTroubled } from '../lib/tone';

/** One RAIDA on the main page, for all the mailboxes that it treats alike. */
export interface Line {
  key: string;
  /** That of the first of `mailboxes`. */
  beacon: BeaconView;
  mailboxes: [MailboxView, ...MailboxView[]];
  /** Over all its mailboxes. Null unless it is known for each. */
  retained: number | null;
}

const FOR_ANY_MAILBOX: Remedy[] = ['open_qmail', 'show_network'];

/** Mailboxes share a line unless their states differ, or a button on the line would change only one of them. */
function keyOf(mailbox: MailboxView, beacon: BeaconView): string {
  const isOwn = isTroubled(beacon) && beacon.remedies.some((remedy) => !FOR_ANY_MAILBOX.includes(remedy));
  const { raida, endpoint, tone, state, cause, advice } = beacon;
  return [raida, endpoint, tone, state, cause, isTroubled(beacon) && advice, isOwn && mailbox.address].join();
}

export function linesOf(mailboxes: MailboxView[]): Line[] {
  const lines = new Map<string, Line>();
  for (const mailbox of mailboxes.filter(({ paused }) => !paused)) {
    for (const beacon of mailbox.beacons) {
      const likeness = keyOf(mailbox, beacon);
      const line = lines.get(likeness);
      if (line) {
        line.mailboxes.push(mailbox);
        line.retained =
          line.retained === null || beacon.retained === null ? null : line.retained + beacon.retained;
      } else {
        const key = `${mailbox.address} ${beacon.raida}`;
        lines.set(likeness, { key, beacon, mailboxes: [mailbox], retained: beacon.retained });
      }
    }
  }
  return [...lines.values()];
}

/** Advice that the next beacon shares is given once, under the last of them. */
export function sharesAdvice(beacon: BeaconView, next: BeaconView | undefined): boolean {
  if (!next || !isTroubled(next) || next.raida === beacon.raida) return false;
  const words = ({ meaning, advice, caveats, remedies }: BeaconView) =>
    [meaning, advice ?? caveats, remedies].join();
  return words(beacon) === words(next);
}
