<script lang="ts">
  import type { MailboxView } from '../generated';
  import { t } from '../words';
  import BeaconLine from './BeaconLine.svelte';
  import { linesOf } from './lines';

  let { mailboxes }: { mailboxes: MailboxView[] } = $props();

  const lines = $derived(linesOf(mailboxes));
</script>

{#if lines.length}
  <section aria-label={t('panel-beacons')} data-test="beacons">
    {#each lines as line (line.beacon.raida)}<BeaconLine {line} />{/each}
  </section>
{/if}

<style>
  /* With many beacons this gives way, and not the mail. */
  section {
    flex: 0 1 auto;
    min-height: 2rem;
    padding: 0.1875rem 0.375rem;
    overflow-y: auto;
    border-top: 1px solid var(--line);
    background: var(--page);
  }
</style>
