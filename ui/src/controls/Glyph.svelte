<script lang="ts">
  import { glyphs } from './glyphs';

  /** `size` is in rem. */
  let { name, size = 1 }: { name: keyof typeof glyphs; size?: number } = $props();
</script>

<svg
  viewBox="0 0 16 16"
  aria-hidden="true"
  class={['glyph', { large: size > 1 }]}
  style:font-size="{size}rem"
>
  <path d={glyphs[name]} />
</svg>
