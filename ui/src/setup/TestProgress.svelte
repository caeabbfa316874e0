<!-- How far the test of a mailbox's main beacon has got, and what the user has to do for it. -->
<script lang="ts">
  import { ask } from '../backend';
  import Glyph from '../controls/Glyph.svelte';
  import Track from '../controls/Track.svelte';
  import type { MailboxView } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import { openQmail, whatStarts } from '../remedies/qmail';
  import { t } from '../words';

  let { mailbox }: { mailbox: MailboxView } = $props();

  const { address, beacon_test } = $derived(mailbox);
  const main = $derived(mailbox.beacons[0]);
  const awaitsQmail = $derived(beacon_test === 'open_qmail');
</script>

<div class="padded stack" data-test="test-progress" data-state={beacon_test}>
  <Track
    label={t('panel-test-progress')}
    steps={[
      { id: 'added', label: t('panel-test-added'), outcome: 'passed' },
      { id: 'qmail', label: t('open-qmail'), outcome: awaitsQmail ? 'current' : 'passed' },
      { id: 'tested', label: t('panel-test-tested'), outcome: awaitsQmail ? 'not_reached' : 'current' },
    ]}
  />
  <div class="stack small" aria-live="polite">
    <p class="muted" data-test="meaning">{main?.meaning}</p>
    <p data-test="advice">{main?.advice}</p>
  </div>
  {#if beacon_test !== 'running'}
    <div class="cluster">
      <button
        class="button primary"
        title={whatStarts(mailbox)}
        data-test="open_qmail"
        onclick={() => openQmail(mailbox)}
      >
        <Glyph name="open" />{t('open-qmail')}
      </button>
      {#if beacon_test === 'needs_mail'}
        <button
          class="button"
          data-test="copy-address"
          onclick={() => attempt(ask({ type: 'copy', text: address }), t('panel-copied'))}
        >
          <Glyph name="copy" />{t('panel-copy-address')}
        </button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .cluster {
    justify-content: center;
  }
</style>
