<!-- A row of a card that opens a page. -->
<script lang="ts">
  import { navigation, type Route } from '../lib/navigation.svelte';
  import type { Tone } from '../lib/tone';
  import Glyph from './Glyph.svelte';
  import ToneGlyph from './ToneGlyph.svelte';

  interface Props {
    title: string;
    note: string;
    tone: Tone;
    test: string;
    route: Route;
  }

  let { title, note, tone, test, route }: Props = $props();
</script>

<div>
  <button class="row-button" data-test={test} onclick={() => navigation.open(route)}>
    <ToneGlyph {tone} />
    <span class="grow cluster spread">
      <strong class="clip" dir="auto">{title}</strong>
      <span class="muted small">{note}</span>
    </span>
    <span class="muted"><Glyph name="forward" /></span>
  </button>
</div>
