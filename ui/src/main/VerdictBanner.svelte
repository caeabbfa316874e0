<script lang="ts">
  import CloseButton from '../controls/CloseButton.svelte';
  import Glyph from '../controls/Glyph.svelte';
  import type { Snapshot } from '../generated';
  import { lookOf } from './verdict';

  let { snapshot }: { snapshot: Snapshot } = $props();

  const { verdict } = $derived(snapshot);
  const { tone, glyph, isMailWithTrouble } = $derived(lookOf(snapshot));
</script>

<header class="verdict" data-tone={tone} data-test="verdict" data-icon={verdict.icon}>
  <span class="badge"><Glyph name={glyph} size={1.375} /></span>
  <div class="grow" aria-live="polite">
    <h1 tabindex="-1" data-test="headline">{verdict.headline}</h1>
    <p class={{ trouble: isMailWithTrouble }} data-test="detail">
      {#if isMailWithTrouble}<Glyph name="warning" size={0.875} />{/if}
      <span class="grow">{verdict.detail}</span>
    </p>
  </div>
  <span class="close"><CloseButton /></span>
</header>
