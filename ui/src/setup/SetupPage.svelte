<script lang="ts">
  import { ask, type Shell } from '../backend';
  import type { Snapshot } from '../generated';
  import { session } from '../lib/session.svelte';
  import BeaconTest from './BeaconTest.svelte';
  import MailboxChoice from './MailboxChoice.svelte';

  let { snapshot, shell, onback }: { snapshot: Snapshot; shell: Shell; onback: (() => void) | undefined } =
    $props();

  let added = $state<string>();

  // Something dropped during the test starts the choice again.
  $effect(() => {
    if (session.route.page === 'setup' && session.route.dropped) added = undefined;
  });

  async function add(path: string, address: string) {
    // Without this, the first snapshot that has a mailbox would turn to the main page.
    session.route = { page: 'setup' };
    added = await ask({ type: 'add', path, address });
  }
</script>

{#if added}
  <BeaconTest address={added} {snapshot} {shell} />
{:else}
  <MailboxChoice {snapshot} {shell} {onback} onadd={add} />
{/if}
