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

/** The user has said no to fetching. */
export const isDeclined = ({ reason }: BeaconView) => reason === 'not_agreed';

/** Nothing has gone wrong where the user has said no, nor where earlier mail is unchecked, as at every start. */
export const beaconTone = (beacon: BeaconView): Tone =>
  isDeclined(beacon) || beacon.remedies.includes('fetch_earlier') ? 'info' : beacon.tone;

const WORST_FIRST: Tone[] = ['bad', 'warn', 'info', 'idle', 'good'];

/** For sorting. */
export const worstFirst = (a: Tone, b: Tone) => WORST_FIRST.indexOf(a) - WORST_FIRST.indexOf(b);

export const isTroubled = (beacon: BeaconView) => ['warn', 'bad'].includes(beaconTone(beacon));

export function mailboxTone({ paused, coverage, beacons }: MailboxView): Tone {
  if (paused) return 'idle';
  if (coverage === 'full') return 'good';
  if (!beacons.some(isTroubled)) return 'idle';
  return coverage === 'none' && beacons.some(({ tone }) => tone === 'bad') ? 'bad' : 'warn';
}
