import { ask } from '../backend';
import type { Found } from '../generated';

/** The mailboxes found so far. A later look adds to them, and a wrong file takes none away. */
export class Search {
  found = $state.raw<Found[]>([]);
  /** What the last look could not use, or why it failed. */
  skipped = $state.raw<string[]>([]);
  failure = $state<string>();
  looksUnderWay = $state(0);
  hasLooked = $state(false);

  /** With no path, in the usual places. */
  async lookIn(path: string | null) {
    this.looksUnderWay += 1;
    this.hasLooked = true;
    [this.skipped, this.failure] = [[], undefined];
    try {
      const { mailboxes, skipped } = await ask({ type: 'find', path });
      // One that needs no typing comes first.
      mailboxes.sort((a, b) => Number(a.address === null) - Number(b.address === null));
      const all = [...mailboxes, ...this.found];
      this.found = all.filter(
        (found, place) => all.findIndex((other) => keyOf(other) === keyOf(found)) === place,
      );
      this.skipped = skipped;
    } catch (reason) {
      this.failure = String(reason);
    }
    this.looksUnderWay -= 1;
  }
}

export const keyOf = ({ path, address, locked }: Found) => [path, address, locked].join();
