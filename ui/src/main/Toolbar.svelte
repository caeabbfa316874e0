<script lang="ts">
  import { ask } from '../backend';
  import Glyph from '../controls/Glyph.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import type { MailboxView } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import { navigation } from '../lib/navigation.svelte';
  import { openQmail, whatStarts } from '../remedies/qmail';
  import { t } from '../words';
  import SnoozeMenu from './SnoozeMenu.svelte';

  /** `mailbox` is the one that the list is narrowed to. */
  let { mailbox, snoozed }: { mailbox: MailboxView | undefined; snoozed: boolean } = $props();

  const checkNow = () => attempt(ask({ type: 'check_now' }), t('panel-checking'));
</script>

<footer class="cluster">
  <button
    class="button plain"
    title={whatStarts(mailbox)}
    data-test="toolbar-open-qmail"
    onclick={() => openQmail(mailbox)}
  >
    <Glyph name="open" />{t('open-qmail')}
  </button>
  <span>
    <IconButton glyph="refresh" label={t('panel-check-now')} data-test="check-now" onclick={checkNow} />
    <IconButton
      glyph="question"
      label={t('panel-missing')}
      data-test="missing"
      onclick={() => navigation.open({ page: 'missing' })}
    />
    <SnoozeMenu {snoozed} />
    <IconButton
      glyph="network"
      label={t('panel-network')}
      data-test="network"
      onclick={() => navigation.open({ page: 'network' })}
    />
    <IconButton
      glyph="settings"
      label={t('panel-settings')}
      data-test="settings"
      onclick={() => navigation.open({ page: 'settings' })}
    />
  </span>
</footer>

<style>
  footer {
    flex: none;
    gap: 0 0.125rem;
    padding: 0.3125rem 0.375rem;
    border-top: 1px solid var(--line);
    background: var(--page);
  }
  span {
    display: flex;
    flex-wrap: wrap;
    gap: 0.125rem;
    margin-left: auto;
  }
</style>
