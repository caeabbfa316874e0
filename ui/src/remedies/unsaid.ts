import { isTroubled } from '../lib/tone';
import type { MailboxView, Notice } from '../generated';

/** Leaves out each notice that the beacons on the same page give already, so that nothing is said twice. */
export function unsaid(notices: Notice[], mailboxes: MailboxView[]): Notice[] {
  const isSaidBy = ({ address, paused, beacons }: MailboxView, { mailbox, message }: Notice) =>
    !paused &&
    [address, null].includes(mailbox) &&
    beacons.some(
      (beacon) =>
        (isTroubled(beacon) || beacon.reason === 'locked_accepted') && message.includes(beacon.meaning),
    );
  return notices.filter((notice) => !mailboxes.some((mailbox) => isSaidBy(mailbox, notice)));
}
