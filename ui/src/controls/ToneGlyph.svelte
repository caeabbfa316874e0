<script lang="ts">
  import { toneGlyph, type Tone } from '../lib/tone';
  import Glyph from './Glyph.svelte';

  let { tone }: { tone: Tone } = $props();
</script>

<span class="toned" data-tone={tone}><Glyph name={toneGlyph[tone]} /></span>
