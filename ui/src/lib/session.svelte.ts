import {
  opening,
  readMail,
  readShell,
  setStartAtLogin,
  subscribe,
  type Shell,
  type Update,
} from '../backend';
import type { Snapshot } from '../generated';
import { t } from '../words';
import { hasLanguage, useLanguage, useSystemLanguage } from '../words/language.svelte';
import { refreshClock } from './clock.svelte';
import { attempt, clearFeedback, complain } from './feedback.svelte';
import { navigation } from './navigation.svelte';

/** What the backend has told this window. */
class Session {
  snapshot = $state.raw<Snapshot>();
  shell = $state<Shell>();
  dragging = $state(false);
  /** Rises each time the window is hidden, so that it comes back as if it had just been opened. */
  visit = $state(0);
  /** Why nothing can be shown. */
  failure = $state<string>();

  async connect() {
    if (opening?.snapshot) this.#take(opening.snapshot);
    try {
      const subscribed = subscribe((update) => this.#receive(update));
      this.#show(opening?.shell ?? (await readShell()));
      await subscribed;
    } catch (reason) {
      if (!hasLanguage()) await useSystemLanguage();
      this.failure = String(reason);
    }
  }

  mailbox(address: string | null) {
    return this.snapshot?.mailboxes.find((mailbox) => mailbox.address === address);
  }

  async startAtLogin(enabled: boolean): Promise<boolean> {
    const applied = await attempt(setStartAtLogin(enabled));
    if (applied && this.shell) this.shell.start_at_login = enabled;
    return applied;
  }

  #take(snapshot: Snapshot) {
    refreshClock();
    this.snapshot = snapshot;
    this.failure = undefined;
    useLanguage(snapshot.language, snapshot.locale, snapshot.time_locale);
    if (snapshot.mailboxes.length === 0 && !navigation.has('setup')) navigation.turnTo('setup');
  }

  #show(shell: Shell) {
    refreshClock();
    this.shell = shell;
    if (shell.page !== 'main') this.#turnTo(shell.page);
  }

  #turnTo(page: Shell['page']) {
    if (page === 'main') navigation.home();
    else if (page !== 'settings') this.#openMail(page.mail).catch(complain);
    else if (this.snapshot?.mailboxes.length === 0) navigation.open({ page });
    else navigation.turnTo(page);
  }

  async #openMail(id: number) {
    const mail = await readMail(id);
    navigation.home();
    if (mail) navigation.open({ page: 'mail', mail });
  }

  #hide() {
    clearFeedback();
    this.visit += 1;
    if (navigation.has('setup')) navigation.turnTo('setup');
    else navigation.home();
  }

  #receive(update: Update) {
    switch (update.type) {
      case 'snapshot':
        return this.#take(update.snapshot);
      case 'shown':
        return this.#show(update.shell);
      case 'hidden':
        return this.#hide();
      case 'page':
        return this.#turnTo(update.page);
      case 'dragging':
        this.dragging = update.over && !this.snapshot?.demo;
        break;
      case 'dropped':
        this.dragging = false;
        if (this.snapshot?.demo) break;
        navigation.dropped = update.path;
        navigation.turnTo('setup');
        break;
      case 'lost':
        this.failure = t('panel-lost');
    }
  }
}

export const session = new Session();
