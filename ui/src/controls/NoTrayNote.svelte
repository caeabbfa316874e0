<script lang="ts">
  import { ask } from '../backend';
  import { attempt } from '../lib/feedback.svelte';
  import { session } from '../lib/session.svelte';
  import Callout from './Callout.svelte';
</script>

{#if session.shell?.no_tray}
  <Callout tone="idle" test="no-tray">
    <p>
      This desktop shows no tray icons. Tellwatch keeps watching when you close this window; launch it again
      to come back.
    </p>
    {#snippet action()}
      <button class="button" data-test="quit" onclick={() => attempt(ask({ type: 'quit' }))}>Quit</button>
    {/snippet}
  </Callout>
{/if}
