<script lang="ts">
  import { ask } from '../backend';
  import Glyph from '../controls/Glyph.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import { attempt } from '../lib/feedback.svelte';
  import { navigation } from '../lib/navigation.svelte';
  import { openQmail, whatStarts } from '../remedies/qmail';
  import { t } from '../words';
  import SnoozeMenu from './SnoozeMenu.svelte';

  let { snoozed }: { snoozed: boolean } = $props();

  const checkNow = () => attempt(ask({ type: 'check_now' }), t('panel-checking'));
</script>

<footer class="cluster">
  <button
    class="button plain"
    title={whatStarts()}
    data-test="toolbar-open-qmail"
    onclick={() => openQmail()}
  >
    <Glyph name="open" />{t('open-qmail')}
  </button>
  <span>
    <IconButton glyph="refresh" label={t('panel-check-now')} data-test="check-now" onclick={checkNow} />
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
    gap: 0.125rem;
    margin-left: auto;
  }
</style>
