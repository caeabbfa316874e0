<script lang="ts">
  import { clock } from '../lib/clock.svelte';
  import { format } from '../lib/format';
  import { stripCells, timeSpent } from '../lib/history';
  import HealthMark from './HealthMark.svelte';
  import type { DatedHistory } from './history.svelte';

  let {
    history,
    length,
    cells,
    name,
  }: { history: DatedHistory | undefined; length: number; cells: number; name: string } = $props();

  const spans = $derived(history?.spans ?? []);
  const to = $derived(history?.until ?? clock.now);
  const period = $derived({ from: to - length, to });
  const inWords = $derived(
    Object.entries(timeSpent(spans, period))
      .filter(([, ms]) => ms > 0)
      .map(([health, ms]) => `${health} for ${format.duration(ms)}`)
      .join(', '),
  );
</script>

<div role="img" aria-label="{name}: {inWords}" data-test="strip">
  {#each stripCells(spans, period, cells) as { from, health }, index (index)}
    <HealthMark {health} title="{format.dayAndTime(from)}: {health}" />
  {/each}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 2px;
    height: 0.875rem;
  }
</style>
