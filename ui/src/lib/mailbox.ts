import type { MailboxView } from '../generated';
import { t } from '../words';

export const titleOf = (mailbox: MailboxView) => mailbox.name ?? mailbox.address;

/** Senders turn to a mailbox's later beacons only when the first fails them. */
export function roleOf(mailbox: MailboxView, raida: number): string {
  return mailbox.beacons[0]?.raida === raida ? t('panel-role-main') : t('panel-role-backup');
}

export function coverageOf(mailbox: MailboxView): string {
  if (mailbox.paused) return t('panel-coverage-paused');
  if (mailbox.coverage === 'full') return t('panel-coverage-full');
  if (mailbox.locked && mailbox.only_with_qmail) return t('panel-coverage-with-qmail');
  return mailbox.coverage === 'partial' ? t('panel-coverage-partial') : t('panel-coverage-none');
}
