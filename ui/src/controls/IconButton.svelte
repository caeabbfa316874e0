<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Glyph from './Glyph.svelte';
  import type { glyphs } from './glyphs';

  let { glyph, label, ...rest }: { glyph: keyof typeof glyphs; label: string } & HTMLButtonAttributes =
    $props();
</script>

<button class="button plain" aria-label={label} title={label} {...rest}><Glyph name={glyph} /></button>
