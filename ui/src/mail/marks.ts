// Marking mail, with a way back.
import { ask, markAllFoundSeen, markOneSeen } from '../backend';
import type { MailQuery } from '../generated';
import { complain, offerUndo } from '../lib/feedback.svelte';
import { t } from '../words';

/** A request to the engine is at most 64 kB. */
const IDS_IN_A_REQUEST = 5000;

export async function markNew(ids: number[]) {
  for (let from = 0; from < ids.length; from += IDS_IN_A_REQUEST) {
    await ask({ type: 'mark_new', ids: ids.slice(from, from + IDS_IN_A_REQUEST) });
  }
}

function confirmMarked(ids: number[]) {
  if (ids.length) offerUndo(t('panel-marked-seen', { count: ids.length }), () => markNew(ids));
}

export const markSeen = (id: number) => markOneSeen(id).then(() => confirmMarked([id]), complain);

export const markFoundSeen = (query: MailQuery, through_id: number) =>
  markAllFoundSeen(query, through_id).then(confirmMarked, complain);
