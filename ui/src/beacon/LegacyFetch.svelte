<!-- The way to watch a beacon that cannot be tested. It can lose mail, so it is offered here and nowhere else. -->
<script lang="ts">
  import { changeMailbox } from '../backend';
  import Confirmation from '../controls/Confirmation.svelte';
  import LinkRow from '../controls/LinkRow.svelte';
  import type { BeaconView, MailboxView } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import { focusPageTitle } from '../lib/focus';
  import { t } from '../words';

  let { mailbox, beacon }: { mailbox: MailboxView; beacon: BeaconView } = $props();

  let isAsking = $state(false);
  let card = $state<HTMLElement>();

  function set(legacy_fetch: boolean) {
    isAsking = false;
    focusPageTitle();
    attempt(
      changeMailbox(mailbox.address, { type: 'legacy_fetch', enabled: legacy_fetch }),
      t('panel-saved'),
    );
  }

  function cancel() {
    isAsking = false;
    card?.querySelector<HTMLElement>('[aria-expanded]')?.focus();
  }
</script>

{#if mailbox.legacy_fetch || beacon.needs_agreement}
  <div bind:this={card} class="card divided">
    {#if mailbox.legacy_fetch}
      <div class="padded stack" data-test="legacy-fetch-on">
        <p>{t('panel-legacy-fetch-on')}</p>
        <p class="muted small">{t('fetching-risk')}</p>
      </div>
      <LinkRow label={t('panel-legacy-fetch-off')} test="legacy-fetch-off" onclick={() => set(false)} />
    {/if}
    <!-- Both rows are shown after a loss, which suspends the option until the user chooses it again. -->
    {#if beacon.needs_agreement}
      <LinkRow
        label={t('panel-legacy-fetch')}
        test="legacy-fetch"
        aria-expanded={isAsking}
        onclick={() => (isAsking = !isAsking)}
      />
    {/if}
  </div>
  {#if isAsking && beacon.needs_agreement}
    <Confirmation
      risk={t('fetching-risk')}
      yes={t('panel-legacy-fetch-yes')}
      test="legacy-fetch"
      danger
      onyes={() => set(true)}
      onno={cancel}
    />
  {/if}
{/if}
