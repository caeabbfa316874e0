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
  <div class="grow">
    <h1 tabindex="-1" data-test="headline">{verdict.headline}</h1>
    <p class={{ trouble: isMailWithTrouble }} data-test="detail">
      {#if isMailWithTrouble}<Glyph name="warning" size={0.875} />{/if}
      <span class="grow">{verdict.detail}</span>
    </p>
  </div>
  <!-- WebKitGTK tells a screen reader of an element that is added, and not of text that changes. -->
  <div class="spoken-only" role="status">
    {#key verdict.headline}<p>{verdict.headline}</p>{/key}
  </div>
  <span class="close"><CloseButton /></span>
</header>
