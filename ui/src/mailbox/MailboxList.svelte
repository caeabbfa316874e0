<script lang="ts">
  import type { MailboxView } from '../generated';
  import { format } from '../lib/format';
  import type { Route } from '../lib/session.svelte';
  import { mailboxTone } from '../lib/tone';
  import MailboxBeacons from './MailboxBeacons.svelte';
  import MailboxDisclosure from './MailboxDisclosure.svelte';

  const SHORT_LIST = 4;
  const urgency = { bad: 0, warn: 1, good: 2, info: 2, idle: 2 };

  let { mailboxes, onopen }: { mailboxes: MailboxView[]; onopen: (route: Route) => void } = $props();

  let showAll = $state(false);

  const isLong = $derived(mailboxes.length > SHORT_LIST);
  const shown = $derived.by(() => {
    if (!isLong) return mailboxes;
    const troubleFirst = [...mailboxes].sort((a, b) => urgency[mailboxTone(a)] - urgency[mailboxTone(b)]);
    return showAll ? troubleFirst : troubleFirst.slice(0, SHORT_LIST);
  });
</script>

<section class="card divided">
  <h2 class="spoken-only">Beacons</h2>
  {#each shown as mailbox (mailbox.address)}
    {#if mailboxes.length === 1}
      <MailboxBeacons {mailbox} {onopen} />
    {:else}
      <MailboxDisclosure {mailbox} test="mailbox"><MailboxBeacons {mailbox} {onopen} /></MailboxDisclosure>
    {/if}
  {/each}
  {#if isLong}
    <div>
      <button class="row-button link" data-test="all-mailboxes" onclick={() => (showAll = !showAll)}>
        {showAll ? 'Show fewer' : `Show all ${format.count(mailboxes.length)} mailboxes`}
      </button>
    </div>
  {/if}
</section>

<style>
  h2 + :global(*) {
    border-top: 0;
  }
</style>
