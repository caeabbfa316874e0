import type { BeaconView, MailboxView, Tone as EngineTone } from '../generated';

export type Tone = EngineTone | 'info';

/** Each tone has a shape of its own, so that colour is never the only sign. */
export const toneGlyph = {
  good: 'ok',
  warn: 'warning',
  bad: 'failed',
  info: 'info',
  idle: 'pending',
} as const;

const TEST_REASONS = ['untested', 'test_running', 'test_waiting', 'test_needs_mail', 'keeps_no_mail'];

/** The beacon is left alone until a test beside QMail shows that it keeps mail. */
export const awaitsTest = ({ reason }: BeaconView) => TEST_REASONS.includes(reason ?? '');

/** Nothing has gone wrong where a beacon awaits its test, or where earlier mail is unchecked. */
export const beaconTone = (beacon: BeaconView): Tone =>
  awaitsTest(beacon) || beacon.remedies.includes('fetch_earlier') ? 'info' : beacon.tone;

const WORST_FIRST: Tone[] = ['bad', 'warn', 'info', 'idle', 'good'];

/** For sorting. */
export const worstFirst = (a: Tone, b: Tone) => WORST_FIRST.indexOf(a) - WORST_FIRST.indexOf(b);

export const isTroubled = (beacon: BeaconView) => ['warn', 'bad'].includes(beaconTone(beacon));

export function mailboxTone(mailbox: MailboxView): Tone {
  const { paused, coverage, beacons } = mailbox;
  if (paused) return 'idle';
  if (coverage === 'full' || mailbox.standby) return 'good';
  if (!beacons.some(isTroubled)) return 'idle';
  return coverage === 'none' && beacons.some(({ tone }) => tone === 'bad') ? 'bad' : 'warn';
}
