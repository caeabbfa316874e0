import type { MailView, Snapshot } from '../generated';
import { t } from '../words';

const kinds = {
  mail: null,
  receipt: 'panel-kind-receipt',
  deletion: 'panel-kind-deletion',
  other: 'panel-kind-other',
};

const removals = { binned: 'panel-tag-binned', deleted: 'panel-tag-deleted' };

export const senderOf = (mail: MailView) => mail.sender_name ?? mail.sender ?? t('panel-sender-unknown');

export function tagsOf(mail: MailView, { muted_senders, ignored_senders }: Snapshot): string[] {
  const tags = [
    kinds[mail.kind],
    mail.lost && 'panel-tag-lost',
    mail.removed && removals[mail.removed],
    mail.edit && 'panel-tag-edited',
    mail.uncollected && !mail.unseen ? 'panel-tag-uncollected' : mail.backlog && 'panel-tag-earlier',
    mail.blocked && 'panel-tag-blocked',
    muted_senders.includes(mail.sender ?? '') && 'panel-tag-muted',
    ignored_senders.includes(mail.sender ?? '') && 'panel-tag-ignored',
  ];
  return tags.flatMap((tag) => (tag ? t(tag) : []));
}
