<script lang="ts">
  import type { Shell } from './backend';
  import AddressPage from './beacon/AddressPage.svelte';
  import BeaconPage from './beacon/BeaconPage.svelte';
  import type { Snapshot } from './generated';
  import { navigation, type Route } from './lib/navigation.svelte';
  import { session } from './lib/session.svelte';
  import MailPage from './mail/MailPage.svelte';
  import MissingPage from './mail/MissingPage.svelte';
  import MailboxPage from './mailbox/MailboxPage.svelte';
  import ProgramPage from './mailbox/ProgramPage.svelte';
  import NotesPage from './main/NotesPage.svelte';
  import NetworkPage from './network/NetworkPage.svelte';
  import PushPage from './push/PushPage.svelte';
  import AboutPage from './settings/AboutPage.svelte';
  import SettingsPage from './settings/SettingsPage.svelte';
  import SetupPage from './setup/SetupPage.svelte';

  let { route, snapshot, shell }: { route: Route; snapshot: Snapshot; shell: Shell } = $props();

  const mailbox = $derived('mailbox' in route ? session.mailbox(route.mailbox) : undefined);
  const beacon = $derived(
    'raida' in route ? mailbox?.beacons.find(({ raida }) => raida === route.raida) : undefined,
  );
  const isGone = $derived(('mailbox' in route && !mailbox) || (route.page === 'beacon' && !beacon));

  // A mailbox or a beacon can be removed while its page is open.
  $effect(() => {
    if (isGone) navigation.leave(route);
  });
</script>

{#if route.page === 'settings'}
  <SettingsPage {snapshot} {shell} />
{:else if route.page === 'setup'}
  <SetupPage {snapshot} {shell} />
{:else if route.page === 'network'}
  <NetworkPage />
{:else if route.page === 'notes'}
  <NotesPage {snapshot} />
{:else if route.page === 'missing'}
  <MissingPage {snapshot} />
{:else if route.page === 'about'}
  <AboutPage />
{:else if route.page === 'push'}
  <PushPage {snapshot} />
{:else if route.page === 'mail'}
  <MailPage listed={route.mail} {snapshot} />
{:else if route.page === 'mailbox' && mailbox}
  <MailboxPage {mailbox} {snapshot} />
{:else if route.page === 'program' && mailbox}
  <ProgramPage {mailbox} />
{:else if route.page === 'address' && mailbox}
  <AddressPage {mailbox} {beacon} />
{:else if route.page === 'beacon' && mailbox && beacon}
  <BeaconPage {mailbox} {beacon} {snapshot} />
{/if}
