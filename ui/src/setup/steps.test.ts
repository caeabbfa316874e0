import { expect, test } from 'vitest';
import type { BeaconView, Draft, MailboxView } from '../generated';
import { needsAnswer, needsReview } from './steps';

const keeps = { state: 'reachable', needs_agreement: false } as BeaconView;
const cannotSay = { ...keeps, needs_agreement: true };
const down = { ...keeps, state: 'unreachable' } as const;
const draft = (beacons: BeaconView[], rest: Partial<Draft> = {}, locked = false): Draft => ({
  mailbox: { beacons, locked } as MailboxView,
  is_new: true,
  replaces: null,
  ...rest,
});

test('the question is asked for a beacon that cannot say, and for one that cannot be reached', () => {
  expect([draft([keeps, cannotSay]), draft([keeps, down])].map(needsAnswer)).toEqual([true, true]);
});

test('it is left out where the answer changes nothing, or has been given', () => {
  const drafts = [draft([keeps, keeps]), draft([down], { is_new: false }), draft([down], {}, true)];
  expect(drafts.map(needsAnswer)).toEqual([false, false, false]);
});

test('the user is shown a test that failed, and a source that would be given up', () => {
  const drafts = [draft([keeps, down]), draft([keeps], { replaces: '/old' }), draft([cannotSay])];
  expect(drafts.map(needsReview)).toEqual([true, true, false]);
});
