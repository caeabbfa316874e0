<script lang="ts">
  import { ask } from '../backend';
  import BeaconLines from '../beacon/BeaconLines.svelte';
  import Callout from '../controls/Callout.svelte';
  import NoTrayNote from '../controls/NoTrayNote.svelte';
  import type { Snapshot } from '../generated';
  import { clock } from '../lib/clock.svelte';
  import { attempt } from '../lib/feedback.svelte';
  import { focusPageTitle } from '../lib/focus';
  import MailSection from '../mail/MailSection.svelte';
  import Notices from '../remedies/Notices.svelte';
  import { unsaid } from '../remedies/unsaid';
  import { format, t } from '../words';
  import Toolbar from './Toolbar.svelte';
  import VerdictBanner from './VerdictBanner.svelte';

  let { snapshot }: { snapshot: Snapshot } = $props();

  async function resume() {
    if (await attempt(ask({ type: 'snooze', until: null }))) focusPageTitle();
  }
</script>

<div class="page" data-test="page-main">
  <VerdictBanner verdict={snapshot.verdict} />
  <div class="scroller">
    <div class="notes stack">
      <Notices notices={unsaid(snapshot.notices, snapshot.mailboxes)} />
      {#if snapshot.snoozed_until}
        <Callout tone="idle" test="snoozed">
          <p>{t('panel-snoozed', { time: format().moment(snapshot.snoozed_until, clock.now) })}</p>
          {#snippet action()}
            <button class="link" data-test="resume" onclick={resume}>{t('panel-resume')}</button>
          {/snippet}
        </Callout>
      {:else if snapshot.quiet_hours_now}
        <Callout tone="idle" test="quiet-now"><p>{t('panel-quiet-now')}</p></Callout>
      {/if}
      <NoTrayNote />
    </div>
    <MailSection {snapshot} />
  </div>
  <BeaconLines mailboxes={snapshot.mailboxes} />
  <Toolbar snoozed={snapshot.snoozed_until !== null} />
</div>

<style>
  .page {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    /* Only with very large text do the four parts not fit. */
    overflow-y: auto;
    background: var(--card);
  }
  .scroller {
    position: relative;
    display: flex;
    flex: 1 0 7rem;
    flex-direction: column;
    min-height: 0;
    overflow-y: auto;
    scroll-padding-top: 4.5rem;
  }
  .notes {
    margin: 0 0.625rem;
  }
  .notes > :global(:first-child) {
    margin-top: 0.625rem;
  }
</style>
