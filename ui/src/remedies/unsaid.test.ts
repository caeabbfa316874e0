import { expect, test } from 'vitest';
import type { BeaconView, MailboxView, Notice } from '../generated';
import { unsaid } from './unsaid';

const notice = (message: string, mailbox: string | null) => ({ message, mailbox }) as Notice;
const mailboxWith = (beacon: Partial<BeaconView>) =>
  ({ address: '1@bit', paused: false, beacons: [{ remedies: [], ...beacon }] }) as MailboxView;

test('a notice gives way only to a troubled beacon of its own mailbox that says the same', () => {
  const stale = mailboxWith({ tone: 'bad', meaning: 'Old key.' });
  const others = [notice('Old key. Mend it.', '2@bit'), notice('No sound.', null)];
  expect(unsaid([notice('Old key. Mend it.', '1@bit'), ...others], [stale])).toEqual(others);
});

test('earlier mail keeps its notice, since its beacons stay closed', () => {
  const limited = mailboxWith({ tone: 'warn', meaning: 'Not checked.', remedies: ['fetch_earlier'] });
  const notices = [notice('Not checked. Open QMail.', '1@bit')];
  expect(unsaid(notices, [limited])).toEqual(notices);
});
