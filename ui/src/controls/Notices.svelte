<script lang="ts">
  import { ask } from '../backend';
  import type { Notice } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import { focusPageTitle } from '../lib/focus';
  import Callout from './Callout.svelte';
  import IconButton from './IconButton.svelte';

  let { notices }: { notices: Notice[] } = $props();

  async function dismiss(id: number) {
    if (await attempt(ask({ type: 'dismiss', id }))) focusPageTitle();
  }
</script>

{#each notices as { code, message, dismiss_id }, index (index)}
  <Callout tone="warn" test="notice">
    <p class="selectable" data-code={code}>{message}</p>
    {#snippet action()}
      {#if dismiss_id !== null}
        <IconButton glyph="close" label="Dismiss" data-test="dismiss" onclick={() => dismiss(dismiss_id)} />
      {/if}
    {/snippet}
  </Callout>
{/each}
