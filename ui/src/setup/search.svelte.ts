import { ask } from '../backend';
import type { Found } from '../generated';
import { session } from '../lib/session.svelte';

/** A mailbox that was found, and what the user has said of it. */
export interface Candidate {
  found: Found;
  isChosen: boolean;
  /** The address, where the coin does not give it. */
  typed: string;
  name: string;
  refusal?: string;
}

export const keyOf = ({ path, address, locked }: Found) => [path, address, locked].join();

/** The mailboxes found so far. A later look adds to them, and a wrong file takes none away. */
export class Search {
  candidates = $state<Candidate[]>([]);
  /** What the last look could not use, or why it failed. */
  skipped = $state.raw<string[]>([]);
  failure = $state<string>();
  looksUnderWay = $state(0);
  hasLooked = $state(false);

  get chosen() {
    return this.candidates.filter(({ isChosen }) => isChosen);
  }

  /** A mailbox has one source, so choosing one lets go of any other. */
  choose(candidate: Candidate, isChosen: boolean) {
    const { address } = candidate.found;
    const rivals = this.candidates.filter(
      ({ found }) => isChosen && address !== null && found.address === address,
    );
    rivals.forEach((rival) => (rival.isChosen = false));
    candidate.isChosen = isChosen;
  }

  /** With no path, in the usual places. */
  async lookIn(path: string | null) {
    this.looksUnderWay += 1;
    this.hasLooked = true;
    [this.skipped, this.failure] = [[], undefined];
    try {
      const { mailboxes, skipped } = await ask({ type: 'find', path });
      // One that needs no typing comes first.
      mailboxes.sort((a, b) => Number(a.address === null) - Number(b.address === null));
      this.#add(mailboxes, path !== null);
      this.skipped = skipped;
    } catch (reason) {
      this.failure = String(reason);
    }
    this.looksUnderWay -= 1;
  }

  /** A mailbox that is set up already starts chosen only if the user pointed at it. */
  #add(mailboxes: Found[], wasPointedAt: boolean) {
    const known = (found: Found) => this.candidates.find((other) => keyOf(other.found) === keyOf(found));
    const fresh = mailboxes.map((found) => known(found) ?? { found, isChosen: false, typed: '', name: '' });
    this.candidates = [...fresh, ...this.candidates.filter((other) => !fresh.includes(other))];
    for (const candidate of this.candidates.slice(0, fresh.length)) {
      const { address } = candidate.found;
      if (address !== null && (wasPointedAt || !session.mailbox(address))) this.choose(candidate, true);
    }
  }
}
