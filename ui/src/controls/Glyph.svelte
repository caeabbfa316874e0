<script lang="ts">
  import { glyphs } from './glyphs';

  /** `size` is in rem. */
  let { name, size = 1 }: { name: keyof typeof glyphs; size?: number } = $props();
</script>

<svg viewBox="0 0 16 16" aria-hidden="true" class={{ large: size > 1 }} style:font-size="{size}rem">
  <path d={glyphs[name]} />
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: 1em;
    height: 1em;
    fill: none;
    stroke: currentcolor;
    stroke-width: 1.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .large {
    stroke-width: 1.15;
  }
</style>
