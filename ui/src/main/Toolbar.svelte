<script lang="ts">
  import { ask } from '../backend';
  import Glyph from '../controls/Glyph.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import Menu from '../controls/Menu.svelte';
  import type { MailboxView, Snapshot } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import { titleOf } from '../lib/mailbox';
  import { navigation } from '../lib/navigation.svelte';
  import { likelyQmails } from '../remedies/programs';
  import { openQmail, whatStarts } from '../remedies/qmail';
  import { t } from '../words';
  import SnoozeMenu from './SnoozeMenu.svelte';

  /** `mailbox` is the one that the list is narrowed to. */
  let { mailbox, snapshot }: { mailbox: MailboxView | undefined; snapshot: Snapshot } = $props();

  const qmails = $derived(mailbox ? [mailbox] : likelyQmails(snapshot.mailboxes));
  const choices = () =>
    qmails.map((one, place) => ({ id: `${place}`, label: titleOf(one), choose: () => openQmail(one) }));

  const checkNow = () => attempt(ask({ type: 'check_now' }), t('panel-checking'));
</script>

<footer class="cluster">
  {#if qmails.length > 1}
    <Menu label={t('open-qmail')} test="toolbar-open-qmail" items={choices} class="button plain">
      <Glyph name="open" />{t('open-qmail')}
    </Menu>
  {:else}
    <button
      class="button plain"
      title={whatStarts(qmails[0])}
      data-test="toolbar-open-qmail"
      onclick={() => openQmail(qmails[0])}
    >
      <Glyph name="open" />{t('open-qmail')}
    </button>
  {/if}
  <span>
    <IconButton glyph="refresh" label={t('panel-check-now')} data-test="check-now" onclick={checkNow} />
    <IconButton
      glyph="question"
      label={t('panel-missing')}
      data-test="missing"
      onclick={() => navigation.open({ page: 'missing' })}
    />
    <SnoozeMenu until={snapshot.snoozed_until} />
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
