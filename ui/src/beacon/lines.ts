import type { BeaconView, MailboxView } from '../generated';
import { beaconTone, worstFirst } from '../lib/tone';

/** One RAIDA on the main page, for all mailboxes. */
export interface Line {
  /** As it is for the mailbox that fares worst there. */
  beacon: BeaconView;
  mailbox: MailboxView;
  /** The mailboxes that fare so, unless all do. */
  only: MailboxView[];
  /** Over all its mailboxes. Null unless it is known for each. */
  retained: number | null;
}

export function linesOf(mailboxes: MailboxView[]): Line[] {
  const pairs = mailboxes
    .filter(({ paused }) => !paused)
    .flatMap((mailbox) => mailbox.beacons.map((beacon) => ({ mailbox, beacon, tone: beaconTone(beacon) })));
  return [...new Set(pairs.map(({ beacon }) => beacon.raida))].flatMap((raida) => {
    const all = pairs
      .filter(({ beacon }) => beacon.raida === raida)
      .sort((a, b) => worstFirst(a.tone, b.tone));
    const counts = all.flatMap(({ beacon }) => beacon.retained ?? []);
    const retained = counts.length === all.length ? counts.reduce((sum, count) => sum + count) : null;
    return all.slice(0, 1).map(({ mailbox, beacon, tone }) => {
      const alike = all.filter((other) => other.tone === tone).map((other) => other.mailbox);
      return { beacon, mailbox, only: alike.length < all.length ? alike : [], retained };
    });
  });
}
