import type { MailboxView } from '../generated';
import { format, t } from '../words';
import { awaitsTest } from './tone';

const MOST_NAMED = 3;

export const titleOf = (mailbox: MailboxView) => mailbox.name ?? mailbox.address;

export const titlesOf = (mailboxes: MailboxView[]) =>
  mailboxes.length > MOST_NAMED
    ? t('panel-mailboxes-count', { count: mailboxes.length })
    : format().list(mailboxes.map(titleOf));

/** Senders turn to a mailbox's later beacons only when the first fails them. */
export function roleOf(mailbox: MailboxView, raida: number): string {
  return mailbox.beacons[0]?.raida === raida ? t('panel-role-main') : t('panel-role-backup');
}

/** A locked coin outside QMail's folder is not watched at all. */
export const isWatchedThroughQmail = ({ beside_client, locked, beacons }: MailboxView) =>
  beside_client && (locked || beacons.every(awaitsTest));

export function coverageOf(mailbox: MailboxView): string {
  if (mailbox.paused) return t('panel-coverage-paused');
  if (mailbox.coverage === 'full') return t('panel-coverage-full');
  if (mailbox.standby) return t('panel-coverage-standby');
  if (isWatchedThroughQmail(mailbox)) return t('panel-coverage-with-qmail');
  return mailbox.coverage === 'partial' ? t('panel-coverage-partial') : t('panel-coverage-none');
}

/** Commands take a mailbox's name, and the panel shows nothing else, so no two mailboxes may share one. */
export const isNameTaken = (name: string, otherNames: (string | null)[]) =>
  name !== '' && otherNames.some((other) => other?.toLowerCase() === name.toLowerCase());
