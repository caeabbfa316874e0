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

/** Unchecked earlier mail is how a mailbox begins. Its notice says so once, and nothing is wrong with the beacon. */
export const beaconTone = ({ tone, remedies }: BeaconView): Tone =>
  remedies.includes('fetch_earlier') ? 'info' : tone;

export const isTroubled = (beacon: BeaconView) => ['warn', 'bad'].includes(beaconTone(beacon));

export function mailboxTone({ paused, coverage, beacons }: MailboxView): Tone {
  if (paused) return 'idle';
  if (coverage === 'full') return 'good';
  if (!beacons.some(isTroubled)) return 'idle';
  return coverage === 'none' ? 'bad' : 'warn';
}
