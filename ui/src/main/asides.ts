import { ask, changeMailbox } from '../backend';
import type { Snapshot } from '../generated';
import { clock } from '../lib/clock.svelte';
import { titleOf } from '../lib/mailbox';
import { session } from '../lib/session.svelte';
import { format, t } from '../words';

/** A reminder of something that the user chose, or that this desktop lacks. */
export interface Aside {
  test: string;
  text: string;
  button?: { label: string; test: string; run: () => Promise<unknown> };
}

export const noTray = (): Aside[] =>
  session.shell?.no_tray
    ? [
        {
          test: 'no-tray',
          text: t('panel-no-tray'),
          button: { label: t('panel-quit-short'), test: 'quit', run: () => ask({ type: 'quit' }) },
        },
      ]
    : [];

export function asidesOf({ snoozed_until, quiet_hours_now, mailboxes }: Snapshot): Aside[] {
  const label = t('panel-resume');
  const asides: Aside[] = mailboxes
    .filter(({ paused }) => paused)
    .map((mailbox) => ({
      test: 'paused',
      text: t('panel-mailbox-paused', { mailbox: titleOf(mailbox) }),
      button: {
        label,
        test: 'unpause',
        run: () => changeMailbox(mailbox.address, { type: 'paused', paused: false }),
      },
    }));
  if (snoozed_until) {
    asides.push({
      test: 'snoozed',
      text: t('panel-snoozed', { time: format().moment(snoozed_until, clock.now) }),
      button: { label, test: 'resume', run: () => ask({ type: 'snooze', until: null }) },
    });
  } else if (quiet_hours_now) {
    asides.push({ test: 'quiet-now', text: t('panel-quiet-now') });
  }
  return [...asides, ...noTray()];
}
