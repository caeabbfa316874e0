import { expect, test } from 'vitest';
import type { MailboxView } from '../generated';
import { likelyQmails } from './programs';

/** Each mailbox is given as its program and its count of new mail. The answer is the places of the likely ones. */
function likely(...given: [string | null, number][]) {
  const mailboxes = given.map(([qmail_program, unseen]) => ({ qmail_program, unseen }) as MailboxView);
  return likelyQmails(mailboxes).map((mailbox) => mailboxes.indexOf(mailbox));
}

test('the QMail with the new mail is meant', () => {
  expect(likely(['home', 0], ['work', 2])).toEqual([1]);
});

test('there is a choice if the mail does not decide', () => {
  expect(likely(['home', 0], ['work', 0])).toEqual([0, 1]);
  expect(likely(['home', 1], ['work', 1], ['club', 0])).toEqual([0, 1]);
});

test('one program is no choice, and neither is one that was not found', () => {
  expect(likely(['home', 1], ['home', 1])).toEqual([0]);
  expect(likely([null, 1], ['home', 0])).toEqual([1]);
  expect(likely([null, 0], [null, 0])).toEqual([0]);
});
