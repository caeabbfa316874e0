import type { ListedSender, MailView, Snapshot } from '../generated';
import { t } from '../words';

const kinds = {
  mail: null,
  receipt: 'panel-kind-receipt',
  deletion: 'panel-kind-deletion',
  other: 'panel-kind-other',
};

const removals = { binned: 'panel-tag-binned', deleted: 'panel-tag-deleted' };

export const senderOf = (mail: MailView) => mail.sender_name ?? mail.sender ?? t('panel-sender-unknown');

export function tagsOf(mail: MailView, { muted, ignored, important }: Snapshot): string[] {
  const tags = [
    kinds[mail.kind],
    mail.lost && 'panel-tag-lost',
    mail.download_failed && 'panel-tag-download-failed',
    mail.removed && removals[mail.removed],
    mail.edit && 'panel-tag-edited',
    mail.uncollected && !mail.unseen ? 'panel-tag-uncollected' : mail.backlog && 'panel-tag-earlier',
    mail.blocked && 'panel-tag-blocked',
    isAmong(important, mail.sender) && 'panel-tag-important',
    isAmong(muted, mail.sender) && 'panel-tag-muted',
    isAmong(ignored, mail.sender) && 'panel-tag-ignored',
  ];
  return tags.flatMap((tag) => (tag ? t(tag) : []));
}

export const isAmong = (senders: ListedSender[], sender: string | null) =>
  senders.some(({ address }) => address === sender);
