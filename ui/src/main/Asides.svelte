<script lang="ts">
  import Callout from '../controls/Callout.svelte';
  import { attempt } from '../lib/feedback.svelte';
  import { focusPageTitle } from '../lib/focus';
  import type { Aside } from './asides';

  let { asides }: { asides: Aside[] } = $props();
</script>

{#each asides as { test, text, button }, place (place)}
  <Callout tone="idle" {test}>
    <p>{text}</p>
    {#snippet action()}
      {#if button}
        <button
          class="link"
          data-test={button.test}
          onclick={() => (focusPageTitle(), attempt(button.run()))}
        >
          {button.label}
        </button>
      {/if}
    {/snippet}
  </Callout>
{/each}
