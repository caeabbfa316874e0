<script lang="ts">
  import Callout from '../controls/Callout.svelte';
  import Page from '../controls/Page.svelte';
  import Section from '../controls/Section.svelte';
  import type { BeaconView, MailboxView } from '../generated';
  import FetchQuestion from '../mailbox/FetchQuestion.svelte';
  import FolderRequest from '../mailbox/FolderRequest.svelte';
  import Diagnosis from './Diagnosis.svelte';
  import FactList from './FactList.svelte';
  import { detailFacts, statusFacts } from './facts';
  import { followHistory } from './history.svelte';
  import RoundTripPlot from './RoundTripPlot.svelte';
  import Week from './Week.svelte';

  let { mailbox, beacon, onback }: { mailbox: MailboxView; beacon: BeaconView; onback: () => void } =
    $props();

  let isAnswered = $state(false);

  const history = followHistory(() => ({ mailbox: mailbox.address, beacon }));
</script>

<Page name="beacon" title="Beacon for {mailbox.address}" {onback}>
  <div class="card"><Diagnosis {beacon} /></div>
  {#each beacon.caveats as caveat, index (index)}
    <Callout tone="warn" test="caveat"><p>{caveat}</p></Callout>
  {/each}
  {#if beacon.needs_agreement && !isAnswered}
    <FetchQuestion mailbox={mailbox.address} onanswer={() => (isAnswered = true)} />
  {/if}
  {#if mailbox.needs_folder}<FolderRequest mailbox={mailbox.address} />{/if}

  {#if history.value}
    <Section title="Last 7 days" test="week"><Week history={history.value} /></Section>
    <Section title="Round trip" test="round-trips"><RoundTripPlot history={history.value} /></Section>
  {:else if history.error}
    <Callout tone="bad" test="history-error"><p>{history.error}</p></Callout>
  {/if}

  <Section title="Details" test="details"><FactList facts={detailFacts(beacon)} /></Section>
  {#if beacon.status}
    <Section title="The beacon’s last status report" test="status">
      <FactList facts={statusFacts(beacon.status)} />
    </Section>
  {/if}
</Page>
