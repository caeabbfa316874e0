<script lang="ts">
  import type { BeaconView, MailboxView } from '../generated';
  import Remedies from '../remedies/Remedies.svelte';

  let { mailbox, beacon }: { mailbox: MailboxView; beacon: BeaconView } = $props();
</script>

<p data-test="meaning">{beacon.meaning}</p>
{#if beacon.advice}<p data-test="advice">{beacon.advice}</p>{/if}
<Remedies remedies={beacon.remedies} {mailbox} raida={beacon.raida} />
