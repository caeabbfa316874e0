import { expect, test } from 'vitest';
import type { BeaconView, Draft, MailboxView } from '../generated';
import { needsReview, shouldKeepSource } from './steps';

const keeps = { state: 'reachable', needs_agreement: false } as BeaconView;
const untested = { ...keeps, needs_agreement: true };
const down = { ...keeps, state: 'unreachable' } as const;
const draft = (beacons: BeaconView[], rest: Partial<Draft> = {}): Draft => ({
  mailbox: { beacons } as MailboxView,
  is_new: true,
  replaces: null,
  ...rest,
});

test('the user is shown a test that failed, and a source that would be given up', () => {
  const drafts = [draft([keeps, down]), draft([keeps], { replaces: '/old' }), draft([untested])];
  expect(drafts.map(needsReview)).toEqual([true, true, false]);
});

test('a zip gives way to QMail’s folder if that works, and a folder gives way to nothing', () => {
  const source = (beside_client: boolean, state = 'reachable') =>
    ({ beside_client, locked: false, needs_folder: false, beacons: [{ state }] }) as MailboxView;
  const isKept = (present: MailboxView, mailbox: MailboxView) =>
    shouldKeepSource({ mailbox, is_new: false, replaces: '/old' }, present);
  const [zip, folder, staleFolder] = [source(false), source(true), source(true, 'rejected')];
  expect([folder, staleFolder, zip].map((offered) => isKept(zip, offered))).toEqual([false, true, true]);
  expect([folder, zip].map((offered) => isKept(folder, offered))).toEqual([true, true]);
  expect(isKept({ ...folder, needs_folder: true }, folder)).toBe(false);
});
