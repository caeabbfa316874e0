<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, test, children }: { title: string; test?: string; children: Snippet } = $props();
</script>

<section class="stack" data-test={test}>
  <h2 class="caption">{title}</h2>
  <div class="card divided">{@render children()}</div>
</section>

<style>
  section {
    gap: 0.3125rem;
  }
</style>
