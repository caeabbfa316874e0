import { readShell, setStartAtLogin, subscribe, type Shell, type Update } from '../backend';
import type { Snapshot } from '../generated';
import { refreshClock } from './clock.svelte';
import { attempt } from './feedback.svelte';

export type Route =
  | { page: 'main' | 'settings' }
  | { page: 'setup'; dropped?: string }
  | { page: 'beacon'; mailbox: string; raida: number };

/** What the backend has told this window, and which page it is on. */
class Session {
  snapshot = $state.raw<Snapshot>();
  shell = $state<Shell>();
  route = $state.raw<Route>({ page: 'main' });
  dragging = $state(false);
  /** Why nothing can be shown. */
  failure = $state<string>();

  async connect() {
    try {
      const [shell] = await Promise.all([readShell(), subscribe((update) => this.#receive(update))]);
      this.shell = shell;
      if (shell.page !== 'main') this.route = { page: shell.page };
    } catch (reason) {
      this.failure = String(reason);
    }
  }

  async startAtLogin(enabled: boolean): Promise<boolean> {
    const applied = await attempt(setStartAtLogin(enabled));
    if (applied && this.shell) this.shell.start_at_login = enabled;
    return applied;
  }

  #receive(update: Update) {
    switch (update.type) {
      case 'snapshot':
        refreshClock();
        this.snapshot = update.snapshot;
        this.failure = undefined;
        break;
      case 'dragging':
        this.dragging = update.over && !this.snapshot?.demo;
        break;
      case 'dropped':
        this.dragging = false;
        if (!this.snapshot?.demo) this.route = { page: 'setup', dropped: update.path };
        break;
      case 'page':
        this.route = { page: update.page };
        break;
      case 'lost':
        this.failure = 'The part of Tellwatch that watches for mail has stopped.';
    }
  }
}

export const session = new Session();
