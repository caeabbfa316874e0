<script lang="ts">
  import { closeWindow } from './backend';
  import Glyph from './controls/Glyph.svelte';
  import { attempt } from './lib/feedback.svelte';
  import { takeFocus } from './lib/focus';
  import { t } from './words';

  let { failure }: { failure: string | undefined } = $props();

  // A usual start is over sooner, and drawing this would only delay it.
  const slowStart = new Promise((resolve) => setTimeout(resolve, 400));
</script>

<div class="stack" data-test={failure ? 'lost' : 'loading'}>
  {#if failure}
    <span class="toned" data-tone="bad"><Glyph name="mail-off" size={2.5} /></span>
    <h1 tabindex="-1" {@attach takeFocus}>{t('panel-unavailable')}</h1>
    <p class="muted" role="alert">{failure}</p>
    <button class="button" onclick={() => attempt(closeWindow())}>{t('panel-close')}</button>
  {:else}
    {#await slowStart then}
      <span class="muted"><Glyph name="pending" size={2.5} /></span>
    {/await}
  {/if}
</div>

<style>
  div {
    align-items: center;
    gap: 0.75rem;
    margin: auto;
    padding: 2rem;
    overflow: auto;
    text-align: center;
  }
  h1 {
    font-size: 1.0625rem;
  }
</style>
