import { expect, test } from 'vitest';
import type { BeaconView, Draft, MailboxView } from '../generated';
import { needsAnswer, needsReview, shouldKeepSource } from './steps';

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
