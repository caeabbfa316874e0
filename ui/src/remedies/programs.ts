import type { MailboxView } from '../generated';

/** Some people have a QMail for each mailbox. This gives one mailbox for each different program. */
export const onePerProgram = (mailboxes: MailboxView[]) =>
  mailboxes.filter(
    (mailbox) => mailbox === mailboxes.find(({ qmail_program }) => qmail_program === mailbox.qmail_program),
  );

/** The QMails that a plain "Open QMail" can mean: those with new mail, or else all that are known. */
export function likelyQmails(mailboxes: MailboxView[]): MailboxView[] {
  const known = mailboxes.filter(({ qmail_program }) => qmail_program !== null);
  const withMail = known.filter(({ unseen }) => unseen);
  if (withMail.length) return onePerProgram(withMail);
  return onePerProgram(known.length ? known : mailboxes);
}
