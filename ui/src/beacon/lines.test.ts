import { expect, test } from 'vitest';
import type { BeaconView, MailboxView } from '../generated';
import { linesOf, sharesAdvice } from './lines';

const beacon = (raida: number, rest: Partial<BeaconView> = {}) =>
  ({ raida, tone: 'good', state: 'reachable', retained: 2, remedies: [], ...rest }) as BeaconView;
const mailbox = (address: string, ...beacons: BeaconView[]) =>
  ({ address, paused: false, beacons }) as MailboxView;
const outline = (...mailboxes: MailboxView[]) =>
  linesOf(mailboxes).map((line) => [line.beacon.raida, line.mailboxes.length, line.retained]);

const down: Partial<BeaconView> = { tone: 'bad', state: 'unreachable', remedies: ['show_network'] };
const unagreed: Partial<BeaconView> = { tone: 'warn', remedies: ['agree'] };

test('a RAIDA takes one line for all mailboxes, and its backlog is never a part of the whole', () => {
  const first = mailbox('1@bit', beacon(11), beacon(14, down));
  const second = mailbox('2@bit', beacon(11), beacon(14, { ...down, retained: null }));
  expect(outline(first, second)).toEqual([
    [11, 2, 4],
    [14, 2, null],
  ]);
});

test('trouble with one mailbox is not hidden behind another', () => {
  expect(outline(mailbox('1@bit', beacon(11)), mailbox('2@bit', beacon(11, down)))).toHaveLength(2);
});

test('a button that changes one mailbox is on a line of its own', () => {
  const both = ['1@bit', '2@bit'].map((address) => mailbox(address, beacon(11, unagreed)));
  expect(outline(...both)).toHaveLength(2);
});

test('a paused mailbox has no line', () => {
  expect(outline({ ...mailbox('1@bit', beacon(11)), paused: true })).toEqual([]);
});

test('only the same advice is shared', () => {
  const next = [beacon(14, down), beacon(14, unagreed), undefined];
  expect(next.map((other) => sharesAdvice(beacon(11, down), other))).toEqual([true, false, false]);
});
