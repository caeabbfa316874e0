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

export const isTroubled = ({ tone }: BeaconView) => tone === 'warn' || tone === 'bad';

export function mailboxTone({ paused, coverage, beacons }: MailboxView): Tone {
  if (paused) return 'idle';
  if (coverage === 'full') return 'good';
  if (!beacons.some(isTroubled)) return 'idle';
  return coverage === 'none' ? 'bad' : 'warn';
}
