<script lang="ts">
  import { ask } from '../backend';
  import { attempt } from '../lib/feedback.svelte';
  import { session } from '../lib/session.svelte';
  import { t } from '../words';
  import Callout from './Callout.svelte';
</script>

{#if session.shell?.no_tray}
  <Callout tone="idle" test="no-tray">
    <p>
      {t('panel-no-tray')}
    </p>
    {#snippet action()}
      <button class="button" data-test="quit" onclick={() => attempt(ask({ type: 'quit' }))}>
        {t('panel-quit-short')}
      </button>
    {/snippet}
  </Callout>
{/if}
