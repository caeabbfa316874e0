<script lang="ts">
  import type { BeaconView, MailboxView } from '../generated';
  import Remedies from '../remedies/Remedies.svelte';

  interface Props {
    mailbox: MailboxView;
    beacon: BeaconView;
    /** For a page that does not list them itself. */
    showsCaveats?: boolean;
  }

  let { mailbox, beacon, showsCaveats = false }: Props = $props();

  // A beacon that is watched can be in trouble too, as when its list was cut. Its caveats say why.
  const isOnlyCaveats = $derived(showsCaveats && beacon.state === 'reachable' && beacon.advice === null);
</script>

{#if isOnlyCaveats}
  {#each beacon.caveats as caveat, index (index)}<p data-test="caveat">{caveat}</p>{/each}
{:else}
  <p data-test="meaning">{beacon.meaning}</p>
{/if}
{#if beacon.advice}<p data-test="advice">{beacon.advice}</p>{/if}
<Remedies remedies={beacon.remedies} {mailbox} raida={beacon.raida} />
