// What the last page of set-up says of a mailbox.
import type { BeaconTest, MailboxView } from '../generated';
import { isWatchedThroughQmail } from '../lib/mailbox';
import { awaitsTest, isTroubled, worstFirst, type Tone } from '../lib/tone';

export interface Result {
  tone: Tone;
  message: string;
  /** Set-up is not finished yet. */
  isPending?: boolean;
}

const CONNECTING: Result = { tone: 'idle', message: 'panel-result-testing', isPending: true };

const pendingMessages: Partial<Record<BeaconTest, string>> = {
  open_qmail: 'panel-result-open-qmail',
  running: 'panel-result-running',
  needs_mail: 'panel-result-needs-mail',
};

/** The test of the main beacon is still to come or under way, and the mailbox is not watched without it. */
export function isTestPending({ paused, beacon_test, beacons: [main] }: MailboxView): boolean {
  return !paused && beacon_test !== null && beacon_test in pendingMessages && !!main && awaitsTest(main);
}

function resultOf(mailbox: MailboxView): Result {
  const { paused, coverage, beacons, beacon_test } = mailbox;
  if (paused) return { tone: 'warn', message: 'panel-result-paused' };
  if (coverage === 'full' || mailbox.standby) return { tone: 'good', message: 'panel-result-full' };
  const pending = beacon_test && isTestPending(mailbox) && pendingMessages[beacon_test];
  if (pending) return { tone: 'info', message: pending, isPending: true };

  const isWell = !beacons.some(isTroubled);
  if (isWatchedThroughQmail(mailbox) || beacon_test === 'keeps_no_mail') {
    return { tone: isWell ? 'info' : 'warn', message: 'panel-result-with-qmail' };
  }
  if (isWell) return CONNECTING;
  if (coverage === 'partial') return { tone: 'warn', message: 'panel-result-partial' };
  if (beacon_test === 'unavailable' && mailbox.beside_client)
    return { tone: 'warn', message: 'panel-result-with-qmail' };
  return { tone: 'bad', message: 'panel-result-none' };
}

/** The worst of the mailboxes' results. */
export const overallResult = (mailboxes: MailboxView[]): Result =>
  mailboxes.map(resultOf).sort((a, b) => worstFirst(a.tone, b.tone))[0] ?? CONNECTING;
