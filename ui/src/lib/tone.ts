import type { BeaconView, MailboxView } from '../generated';

export type Tone = 'good' | 'warn' | 'bad' | 'info' | 'idle';

/** Each tone has a shape of its own, so that colour is never the only sign. */
export const toneGlyph = {
  good: 'ok',
  warn: 'warning',
  bad: 'failed',
  info: 'info',
  idle: 'pending',
} as const;

export function beaconTone(beacon: BeaconView): Tone {
  if (beacon.state === 'connecting') return 'idle';
  if (beacon.state !== 'reachable') return 'bad';
  return beacon.mode === 'health' ? 'warn' : 'good';
}

export function mailboxTone({ paused, coverage, beacons }: MailboxView): Tone {
  if (paused) return 'idle';
  if (coverage === 'full') return 'good';
  const tones = beacons.map(beaconTone);
  if (!tones.includes('bad') && !tones.includes('warn')) return 'idle';
  return coverage === 'none' ? 'bad' : 'warn';
}
