import { ask, choosePath } from '../backend';
import type { MailboxView } from '../generated';
import { complain, confirm } from '../lib/feedback.svelte';
import { navigation } from '../lib/navigation.svelte';
import { session } from '../lib/session.svelte';
import { t } from '../words';

/** Where no mailbox is named, the first that has a program is meant. */
function meant(mailbox: MailboxView | undefined) {
  const all = session.snapshot?.mailboxes ?? [];
  return mailbox ?? all.find(({ qmail_program }) => qmail_program !== null) ?? all[0];
}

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

/** Some people have a QMail for each mailbox. */
export async function openEachQmail(mailboxes: MailboxView[]) {
  const byProgram = new Map(mailboxes.map((mailbox) => [mailbox.qmail_program, mailbox]));
  for (const mailbox of byProgram.size ? byProgram.values() : [undefined]) await openQmail(mailbox);
}

/** A source that works is replaced only through set-up, which tests the new one and asks. */
export async function chooseDataFolder({ address, needs_folder }: MailboxView) {
  const path = await choosePath('folder', t('panel-dialog-folder'));
  if (path === null) return;
  if (needs_folder) {
    await ask({ type: 'adopt', path, address, replace: true });
  } else {
    navigation.dropped = path;
    navigation.turnTo('setup');
  }
}
