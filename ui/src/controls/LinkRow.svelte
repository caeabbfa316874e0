<!-- A row of a card that does something when it is pressed. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Glyph from './Glyph.svelte';
  import type { glyphs } from './glyphs';

  interface Props extends HTMLButtonAttributes {
    label: string;
    test: string;
    glyph?: keyof typeof glyphs;
  }

  let { label, test, glyph, ...button }: Props = $props();
</script>

<div>
  <button class="row-button link" data-test={test} {...button}>
    {#if glyph}<Glyph name={glyph} />{/if}<span class="grow">{label}</span>
  </button>
</div>
