// How the verdict looks. The first paint needs this before anything else has loaded, so it imports little.
import type { glyphs } from '../controls/glyphs';
import type { Claim, Snapshot } from '../generated';
import { awaitsTest, isTroubled, type Tone } from '../lib/tone';

const glyphOf = { bad: 'mail-off', info: 'mail', warn: 'warning', good: 'check', idle: 'mail' } as const;
const calmGlyphOf: Partial<Record<Claim, keyof typeof glyphs>> = {
  earlier_unchecked: 'info',
  only_with_qmail: 'info',
  connecting: 'pending',
  catching_up: 'pending',
  paused: 'skipped',
};

function toneOf({ verdict, mailboxes }: Snapshot): Tone {
  const beacons = mailboxes.flatMap(({ paused, beacons }) => (paused ? [] : beacons));
  const isOnlyUntested = beacons.some(awaitsTest) && !beacons.some(isTroubled);
  if (verdict.trouble && verdict.coverage === 'none' && !isOnlyUntested) return 'bad';
  if (verdict.unseen > 0) return 'info';
  if (verdict.needs_action) return 'warn';
  // Every mailbox on today's beacons begins untested, and nothing has gone wrong.
  if (isOnlyUntested || verdict.claim === 'earlier_unchecked') return 'idle';
  if (verdict.trouble || verdict.claim === 'mail_may_be_waiting') return 'warn';
  const isStandingBy = verdict.icon === 'quiet' && beacons.some(({ standby }) => standby);
  return verdict.claim === 'no_mail' || isStandingBy ? 'good' : 'idle';
}

export function lookOf(snapshot: Snapshot) {
  const [tone, { claim, trouble, needs_action }] = [toneOf(snapshot), snapshot.verdict];
  const glyph = (!needs_action && calmGlyphOf[claim]) || glyphOf[tone];
  return { tone, glyph, isMailWithTrouble: tone === 'info' && (trouble || needs_action) };
}
