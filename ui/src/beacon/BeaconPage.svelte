<script lang="ts">
  import { changeMailbox } from '../backend';
  import Callout from '../controls/Callout.svelte';
  import CopyReport from '../controls/CopyReport.svelte';
  import FactList from '../controls/FactList.svelte';
  import Glyph from '../controls/Glyph.svelte';
  import LinkRow from '../controls/LinkRow.svelte';
  import Page from '../controls/Page.svelte';
  import PageRow from '../controls/PageRow.svelte';
  import Removal from '../controls/Removal.svelte';
  import Section from '../controls/Section.svelte';
  import type { BeaconView, MailboxView, Snapshot } from '../generated';
  import { clock } from '../lib/clock.svelte';
  import { attempt } from '../lib/feedback.svelte';
  import { titleOf } from '../lib/mailbox';
  import { navigation } from '../lib/navigation.svelte';
  import { awaitsTest, beaconTone } from '../lib/tone';
  import { t } from '../words';
  import Diagnosis from './Diagnosis.svelte';
  import { detailFacts, mainFacts, statusFacts } from './facts';
  import { followHistory } from './history.svelte';
  import LegacyFetch from './LegacyFetch.svelte';
  import RoundTripPlot from './RoundTripPlot.svelte';
  import Steps from './Steps.svelte';
  import Week from './Week.svelte';

  /** Senders leave mail on these, so without one "No new mail" would be untrue. */
  const USUAL_BEACONS = [11, 14];

  let { mailbox, beacon, snapshot }: { mailbox: MailboxView; beacon: BeaconView; snapshot: Snapshot } =
    $props();

  let showsDetails = $state(false);

  const { raida } = $derived(beacon);
  /** Watching without the test is then of little use, so it is offered far down the page. */
  const isTestEnough = $derived(beacon.standby || awaitsTest(beacon));
  const history = followHistory(() => ({ mailbox: mailbox.address, beacon }));
  const others = $derived(
    snapshot.mailboxes
      .filter((other) => other.address !== mailbox.address)
      .flatMap((other) => other.beacons.filter((its) => its.raida === raida).map((its) => ({ other, its }))),
  );
</script>

<Page name="beacon" title={t('panel-beacon-title', { mailbox: titleOf(mailbox) })}>
  <p class="caption">{t('panel-beacon-hint')}</p>
  <div class="card divided">
    <Diagnosis {mailbox} {beacon} />
    <FactList facts={mainFacts(beacon, clock.now)} />
  </div>
  {#each beacon.caveats as caveat, index (index)}
    <Callout tone="warn" test="caveat"><p>{caveat}</p></Callout>
  {/each}
  {#if !isTestEnough}<LegacyFetch {mailbox} {beacon} />{/if}

  {#if history.value}
    <Section title={t('panel-week')} test="week"><Week history={history.value} /></Section>
  {:else if history.error}
    <Callout tone="bad" test="history-error"><p>{history.error}</p></Callout>
  {/if}

  <div class="card divided">
    <button
      class="row-button"
      aria-expanded={showsDetails}
      data-test="details"
      onclick={() => (showsDetails = !showsDetails)}
    >
      <span class="grow">{t('panel-details')}</span>
      <span class="muted"><Glyph name={showsDetails ? 'down' : 'forward'} /></span>
    </button>
    {#if showsDetails}
      <div class="padded"><Steps steps={beacon.steps} /></div>
      <FactList facts={detailFacts(beacon)} />
      {#if history.value}<RoundTripPlot history={history.value} />{/if}
      {#if beacon.status}<FactList facts={statusFacts(beacon.status)} />{/if}
    {/if}
    <LinkRow
      label={t('panel-change-address')}
      test="edit-address"
      onclick={() => navigation.open({ page: 'address', mailbox: mailbox.address, raida })}
    />
    <CopyReport />
  </div>

  {#if isTestEnough}<LegacyFetch {mailbox} {beacon} />{/if}

  {#if others.length}
    <Section title={t('panel-other-mailboxes')}>
      {#each others as { other, its } (other.address)}
        <PageRow
          title={titleOf(other)}
          note={its.summary}
          tone={beaconTone(its)}
          test="other-mailbox"
          route={{ page: 'beacon', mailbox: other.address, raida }}
        />
      {/each}
    </Section>
  {/if}

  {#if !USUAL_BEACONS.includes(raida) && mailbox.beacons.length > 1}
    <Removal
      label={t('panel-remove-beacon')}
      question={t('panel-remove-beacon-question', { raida })}
      test="remove-beacon"
      onremove={() => attempt(changeMailbox(mailbox.address, { type: 'drop_beacon', raida }))}
    />
  {/if}
</Page>
