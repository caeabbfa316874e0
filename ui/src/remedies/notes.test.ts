import { expect, test } from 'vitest';
import type { BeaconView, MailboxView, Notice } from '../generated';
import { notesOf } from './notes';

const notice = (meaning: string, mailbox: string | null, rest: Partial<Notice> = {}) =>
  ({ meaning, advice: 'Wait.', mailbox, remedies: [], dismiss_id: null, ...rest }) as Notice;
const mailbox = (address: string, beacon: Partial<BeaconView>) =>
  ({
    address,
    paused: false,
    beacons: [11, 14].map((raida) => ({ raida, tone: 'good', remedies: [], advice: 'Wait.', ...beacon })),
  }) as MailboxView;
const outline = (notices: Notice[], mailboxes: MailboxView[]) =>
  notesOf(notices, mailboxes).map((note) => [note.meaning, note.mailboxes.length, note.raidas]);

const down: Partial<BeaconView> = { tone: 'bad', state: 'unreachable', meaning: 'Down.' };

test('an outage is said once for all mailboxes, beacons and notices, and comes first', () => {
  const mailboxes = [mailbox('1@bit', down), mailbox('2@bit', down)];
  expect(outline([notice('No sound.', null), notice('Down.', null)], mailboxes)).toEqual([
    ['Down.', 2, [11, 14]],
    ['No sound.', 0, []],
  ]);
});

test('earlier mail is one note for all mailboxes', () => {
  const addresses = ['1@bit', '2@bit'];
  const limited = addresses.map((address) => mailbox(address, { tone: 'warn', remedies: ['fetch_earlier'] }));
  const notices = addresses.map((address) => notice('Not checked.', address, { code: 'earlier_unchecked' }));
  expect(outline(notices, limited)).toEqual([['Not checked.', 2, []]]);
});

test('a button that asks about one mailbox has a note of its own', () => {
  const stale = ['1@bit', '2@bit'].map((address) =>
    mailbox(address, { ...down, remedies: ['choose_folder'] }),
  );
  expect(outline([], stale)).toHaveLength(2);
});

test('warnings in the same words are dismissed together, and a paused mailbox has no note', () => {
  const gaps = [1, 2].map((dismiss_id) => notice('Gap.', null, { dismiss_id }));
  const notes = notesOf(gaps, [{ ...mailbox('1@bit', down), paused: true }]);
  expect(notes.map(({ dismissIds }) => dismissIds)).toEqual([[1, 2]]);
});

test('an untested mailbox has one calm note, and a backup on standby has none', () => {
  const withBeacons = (main: Partial<BeaconView>, backup: Partial<BeaconView>) => {
    const [first, second] = [mailbox('1@bit', main), mailbox('1@bit', backup)];
    return { ...first, beacons: [first.beacons[0], second.beacons[1]] } as MailboxView;
  };
  const untested = withBeacons(
    { tone: 'warn', reason: 'test_running', meaning: 'Testing.' },
    { tone: 'warn', reason: 'test_needs_mail', meaning: 'No mail.' },
  );
  expect(notesOf([], [untested]).map(({ tone, meaning }) => [tone, meaning])).toEqual([['info', 'Testing.']]);
  expect(notesOf([], [withBeacons({}, { tone: 'idle', reason: 'standby', standby: true })])).toEqual([]);
});

test('failing phone alerts lead to their page', () => {
  const notes = notesOf([notice('Not delivered.', null, { code: 'push_failing' }), notice('Gap.', null)], []);
  expect(notes.map(({ link }) => link?.route.page)).toEqual(['push', undefined]);
});

test('a mail that needs action leads, even ahead of an outage', () => {
  const notices = [notice('Gap.', null), notice('It has not gone.', null, { title: 'Not sent: The lease' })];
  expect(outline(notices, [mailbox('1@bit', down)]).map(([meaning]) => meaning)).toEqual([
    'It has not gone.',
    'Down.',
    'Gap.',
  ]);
});
