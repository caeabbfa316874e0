<script lang="ts">
  import { tick } from 'svelte';
  import type { Shell } from './backend';
  import BeaconPage from './beacon/BeaconPage.svelte';
  import type { Snapshot } from './generated';
  import { focusPageTitle } from './lib/focus';
  import { session, type Route } from './lib/session.svelte';
  import MainPage from './main/MainPage.svelte';
  import SettingsPage from './settings/SettingsPage.svelte';
  import SetupPage from './setup/SetupPage.svelte';

  let { snapshot, shell }: { snapshot: Snapshot; shell: Shell } = $props();

  const route = $derived(session.route);
  const isEmpty = $derived(snapshot.mailboxes.length === 0);
  const opened = $derived.by(() => {
    if (route.page !== 'beacon') return undefined;
    const mailbox = snapshot.mailboxes.find(({ address, paused }) => address === route.mailbox && !paused);
    const beacon = mailbox?.beacons.find(({ raida }) => raida === route.raida);
    return mailbox && beacon && { mailbox, beacon };
  });
  const page = $derived.by(() => {
    if (opened || route.page === 'settings' || route.page === 'setup') return route.page;
    return isEmpty ? 'setup' : 'main';
  });
  const canGoBack = $derived(page !== 'main' && !(page === 'setup' && isEmpty));

  let opener: Element | null = null;

  function open(next: Route) {
    opener = document.activeElement;
    session.route = next;
  }

  /** Answers false where there is no page to go back to. */
  export function goBack(): boolean {
    if (!canGoBack) return false;
    session.route = { page: 'main' };
    return true;
  }

  $effect(() => {
    const returning = page === 'main';
    tick().then(() => {
      focusPageTitle();
      if (returning && opener instanceof HTMLElement) opener.focus();
    });
  });
</script>

<!-- The main page stays mounted, to keep its place while another page is open. -->
{#if !isEmpty}
  <MainPage {snapshot} hidden={page !== 'main'} onopen={open} />
{/if}
{#if opened}
  <BeaconPage {...opened} onback={goBack} />
{:else if page === 'settings'}
  <SettingsPage {snapshot} {shell} onback={goBack} />
{:else if page === 'setup'}
  <SetupPage {snapshot} {shell} onback={canGoBack ? goBack : undefined} />
{/if}
