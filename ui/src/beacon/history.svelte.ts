import { ask } from '../backend';
import type { BeaconView, History } from '../generated';
import { clock } from '../lib/clock.svelte';
import { Remote } from '../lib/remote.svelte';
import { MINUTE } from '../words';

/** `until` is when it was asked for: nothing is known of later times. */
export type DatedHistory = History & { until: number };

/** A beacon's history, fetched again whenever the beacon has news, and each minute. */
export function followHistory(source: () => { mailbox: string; beacon: BeaconView }) {
  const history = new Remote<DatedHistory>();
  // Each is derived to a plain value, so that an unrelated snapshot fetches nothing.
  const mailbox = $derived(source().mailbox);
  const raida = $derived(source().beacon.raida);
  const news = $derived.by(() => {
    const { state, cause, since, last_contact } = source().beacon;
    return [state, cause, since, last_contact, Math.floor(clock.now / MINUTE)].join();
  });

  $effect(() => {
    void news;
    const request = { type: 'history', mailbox, raida } as const;
    history.load(async () => {
      const until = Date.now();
      const answer = await ask(request);
      const end = answer.spans[answer.spans.length - 1]?.to;
      return { ...answer, until: Math.max(until, end ? Date.parse(end) : 0) };
    });
  });

  return history;
}
