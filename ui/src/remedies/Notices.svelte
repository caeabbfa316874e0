<script lang="ts">
  import { ask } from '../backend';
  import Callout from '../controls/Callout.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import type { Notice } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import { focusPageTitle } from '../lib/focus';
  import { session } from '../lib/session.svelte';
  import { t } from '../words';
  import Remedies from './Remedies.svelte';

  let { notices }: { notices: Notice[] } = $props();

  async function dismiss(id: number) {
    if (await attempt(ask({ type: 'dismiss', id }))) focusPageTitle();
  }
</script>

{#each notices as { code, message, dismiss_id, mailbox, remedies }, index (`${index} ${code} ${mailbox}`)}
  <!-- Unchecked earlier mail is how every mailbox begins, and nothing has gone wrong. -->
  <Callout tone={code === 'earlier_unchecked' ? 'info' : 'warn'} test="notice">
    <p class="selectable" data-code={code}>{message}</p>
    <Remedies {remedies} mailbox={session.mailbox(mailbox)} />
    {#snippet action()}
      {#if dismiss_id !== null}
        <IconButton
          glyph="close"
          label={t('panel-dismiss')}
          data-test="dismiss"
          onclick={() => dismiss(dismiss_id)}
        />
      {/if}
    {/snippet}
  </Callout>
{/each}
