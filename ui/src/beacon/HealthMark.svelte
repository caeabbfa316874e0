<script lang="ts">
  import type { Health } from '../lib/history';

  let { health, title }: { health: Health; title?: string } = $props();
</script>

<span class={health} data-health={health} {title}></span>

<style>
  /* Height and fill tell the four apart without colour. */
  span {
    flex: 1;
    min-width: 0;
    height: 0.5rem;
    border-radius: 0.09375rem;
    forced-color-adjust: none;
  }
  .up {
    background: var(--good-bar);
  }
  .partial {
    border: 1px solid var(--good-bar);
  }
  .down {
    height: 0.875rem;
    background: var(--bad);
  }
  .unknown {
    height: 0.125rem;
    background: var(--edge);
  }
</style>
