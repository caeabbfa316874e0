<script lang="ts">
  import { ask } from '../backend';
  import Callout from '../controls/Callout.svelte';
  import Notices from '../controls/Notices.svelte';
  import NoTrayNote from '../controls/NoTrayNote.svelte';
  import type { Snapshot } from '../generated';
  import { clock } from '../lib/clock.svelte';
  import { attempt } from '../lib/feedback.svelte';
  import { focusPageTitle } from '../lib/focus';
  import { format } from '../lib/format';
  import type { Route } from '../lib/session.svelte';
  import MailboxList from '../mailbox/MailboxList.svelte';
  import TellList from './TellList.svelte';
  import Toolbar from './Toolbar.svelte';
  import VerdictBanner from './VerdictBanner.svelte';

  let { snapshot, hidden, onopen }: { snapshot: Snapshot; hidden: boolean; onopen: (route: Route) => void } =
    $props();

  async function resume() {
    if (await attempt(ask({ type: 'snooze', until: null }))) focusPageTitle();
  }
</script>

<div class="page" data-page data-test="page-main" {hidden}>
  <div class="scroller">
    <VerdictBanner verdict={snapshot.verdict} />
    <div class="content stack">
      <Notices notices={snapshot.notices} />
      {#if snapshot.snoozed_until}
        <Callout tone="info" test="snoozed">
          <p>Notifications snoozed until {format.moment(snapshot.snoozed_until, clock.now)}</p>
          {#snippet action()}<button class="link" data-test="resume" onclick={resume}>
              Resume
            </button>{/snippet}
        </Callout>
      {:else if snapshot.quiet_hours_now}
        <Callout tone="info" test="quiet-now"><p>Notifications are held until quiet hours end.</p></Callout>
      {/if}
      <NoTrayNote />
      <MailboxList mailboxes={snapshot.mailboxes} {onopen} />
      <TellList {snapshot} />
    </div>
  </div>
  <Toolbar snoozed={snapshot.snoozed_until !== null} onsettings={() => onopen({ page: 'settings' })} />
</div>

<style>
  .page {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .scroller {
    position: relative;
    flex: 1;
    overflow-y: auto;
  }
  .content {
    padding: 0.625rem 0.75rem;
  }
</style>
