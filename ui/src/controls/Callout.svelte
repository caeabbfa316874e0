<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tone } from '../lib/tone';
  import ToneGlyph from './ToneGlyph.svelte';

  interface Props {
    tone: Tone;
    test: string;
    role?: 'alert';
    children: Snippet;
    action?: Snippet;
  }

  let { tone, test, role, children, action }: Props = $props();
</script>

<div class="callout" data-tone={tone} data-test={test} {role}>
  <ToneGlyph {tone} />
  <div class="text stack">{@render children()}</div>
  {#if action}<div class="action">{@render action()}</div>{/if}
</div>

<style>
  .callout {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    padding: 0.5rem 0.75rem;
    border-radius: 0.625rem;
    background: var(--tint);
    font-size: 0.75rem;
  }
  .text {
    flex: 1 1 7rem;
    min-width: 0;
  }
  .action {
    align-self: center;
    margin: -0.375rem 0 -0.375rem auto;
  }
</style>
