import { expect, test } from 'vitest';
import type { BeaconTest, BeaconView, MailboxView } from '../generated';
import { overallResult } from './result';

const beacon = (tone: string, reason: string | null) =>
  ({ tone, reason, standby: reason === 'standby', remedies: [] as string[] }) as BeaconView;
const mailbox = (beacon_test: BeaconTest | null, beacons: BeaconView[], rest: Partial<MailboxView> = {}) =>
  ({ beacon_test, beacons, coverage: 'none', beside_client: true, ...rest }) as MailboxView;
const said = (...mailboxes: MailboxView[]) => overallResult(mailboxes).message;

const untested = mailbox('open_qmail', [beacon('warn', 'untested')]);
const proved = mailbox('done', [beacon('good', null), beacon('idle', 'standby')], {
  coverage: 'partial',
  standby: true,
});

test('set-up is finished only when it is for each mailbox', () => {
  expect(overallResult([proved])).toEqual({ tone: 'good', message: 'panel-result-full' });
  expect(overallResult([proved, untested])).toMatchObject({
    message: 'panel-result-open-qmail',
    isPending: true,
  });
});

test('a backup that is down is not taken for one on standby', () => {
  const beacons = [beacon('good', null), beacon('bad', null)];
  expect(said({ ...proved, beacons, standby: false })).toBe('panel-result-partial');
});

test('a mailbox that cannot be tested is watched through QMail or not at all', () => {
  const beside = mailbox('unavailable', [beacon('warn', 'test_unavailable')]);
  expect(said(beside)).toBe('panel-result-with-qmail');
  expect(said({ ...beside, beside_client: false })).toBe('panel-result-none');
});
