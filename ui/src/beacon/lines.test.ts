import { expect, test } from 'vitest';
import type { BeaconView, MailboxView } from '../generated';
import { linesOf } from './lines';

const beacon = (raida: number, rest: Partial<BeaconView> = {}) =>
  ({ raida, tone: 'good', state: 'reachable', retained: 2, remedies: [], ...rest }) as BeaconView;
const mailbox = (address: string, ...beacons: BeaconView[]) =>
  ({ address, paused: false, beacons }) as MailboxView;
const outline = (...mailboxes: MailboxView[]) =>
  linesOf(mailboxes).map(({ beacon, only, retained }) => [beacon.raida, beacon.tone, only.length, retained]);

const down: Partial<BeaconView> = { tone: 'bad', state: 'unreachable', remedies: ['show_network'] };

test('a RAIDA takes one line for all mailboxes, and its backlog is never a part of the whole', () => {
  const first = mailbox('1@bit', beacon(11), beacon(14, down));
  const second = mailbox('2@bit', beacon(11), beacon(14, { ...down, retained: null }));
  expect(outline(first, second)).toEqual([
    [11, 'good', 0, 4],
    [14, 'bad', 0, null],
  ]);
});

test('trouble with one mailbox is not hidden behind another', () => {
  const mailboxes = [mailbox('1@bit', beacon(11)), mailbox('2@bit', beacon(11, down))];
  expect(outline(...mailboxes)).toEqual([[11, 'bad', 1, 4]]);
  expect(linesOf(mailboxes)[0]?.mailbox.address).toBe('2@bit');
});

test('a paused mailbox has no line', () => {
  expect(outline({ ...mailbox('1@bit', beacon(11)), paused: true })).toEqual([]);
});
