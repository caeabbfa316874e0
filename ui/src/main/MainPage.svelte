<script lang="ts">
  import BeaconLines from '../beacon/BeaconLines.svelte';
  import type { Snapshot } from '../generated';
  import { session } from '../lib/session.svelte';
  import MailSection from '../mail/MailSection.svelte';
  import NotesLine from './NotesLine.svelte';
  import Toolbar from './Toolbar.svelte';
  import VerdictBanner from './VerdictBanner.svelte';

  let { snapshot }: { snapshot: Snapshot } = $props();

  let chosen = $state<string | null>(null);
</script>

<div class="page" data-test="page-main">
  <VerdictBanner {snapshot} />
  <NotesLine {snapshot} />
  <MailSection {snapshot} bind:chosen />
  <BeaconLines mailboxes={snapshot.mailboxes} />
  <Toolbar mailbox={session.mailbox(chosen)} {snapshot} />
</div>

<style>
  .page {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    /* Only with very large text do the parts not fit. */
    overflow-y: auto;
    background: var(--card);
  }
</style>
