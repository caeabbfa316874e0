import { ask, choosePath, setUp } from '../backend';
import type { MailboxView } from '../generated';
import { complain, confirm } from '../lib/feedback.svelte';
import { navigation } from '../lib/navigation.svelte';
import { session } from '../lib/session.svelte';
import { t } from '../words';
import { likelyQmails, onePerProgram } from './programs';

const meant = (mailbox: MailboxView | undefined) =>
  mailbox ?? likelyQmails(session.snapshot?.mailboxes ?? [])[0];

/** Which program "Open QMail" starts, in a sentence. */
export function whatStarts(mailbox?: MailboxView): string {
  const program = meant(mailbox)?.qmail_program;
  return program ? t('panel-program-starts', { program }) : t('panel-program-unknown');
}

export async function openQmail(mailbox?: MailboxView) {
  const owner = meant(mailbox);
  try {
    // Asked even with no program known, since QMail may be running already.
    confirm(await ask({ type: 'open_qmail', mailbox: owner?.address ?? null }));
  } catch (reason) {
    if (!owner || owner.qmail_program !== null || session.snapshot?.demo) complain(reason);
    else navigation.open({ page: 'program', mailbox: owner.address });
  }
}

export async function openEachQmail(mailboxes: MailboxView[]) {
  for (const mailbox of mailboxes.length ? onePerProgram(mailboxes) : [undefined]) await openQmail(mailbox);
}

/** QMail's folder replaces a zip or a loose coin at once. Another folder that works is replaced only through set-up. */
export async function chooseDataFolder({ address, needs_folder }: MailboxView) {
  const path = await choosePath('folder', t('panel-dialog-folder'));
  if (path === null) return;
  const { kept } = await setUp(path, address, needs_folder);
  if (kept === null) return;
  navigation.dropped = path;
  navigation.turnTo('setup');
}
