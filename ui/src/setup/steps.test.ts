import { expect, test } from 'vitest';
import type { BeaconView, MailboxView } from '../generated';
import { stepAfterAdding } from './steps';

const keeps = { state: 'reachable', needs_agreement: false } as BeaconView;
const cannotSay = { ...keeps, needs_agreement: true };
const connecting = { ...keeps, state: 'connecting' } as const;
const down = { ...keeps, state: 'unreachable' } as const;
const step = (beacons: BeaconView[], rest: Partial<MailboxView> = {}) =>
  stepAfterAdding({ beacons, ...rest } as MailboxView);

test('set-up cannot be finished before it is known whether to ask', () => {
  expect([step([]), step([keeps, connecting])]).toEqual(['testing', 'testing']);
});

test('the question is asked for a beacon that cannot say, and for one that cannot be reached', () => {
  expect([step([connecting, cannotSay]), step([keeps, down])]).toEqual(['question', 'question']);
});

test('it is left out where the answer changes nothing', () => {
  const steps = [step([keeps, keeps]), step([down], { legacy_fetch: true }), step([down], { locked: true })];
  expect(steps).toEqual(['result', 'result', 'result']);
});
