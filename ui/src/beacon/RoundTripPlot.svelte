<script lang="ts">
  import type { RoundTrip } from '../generated';
  import { unbrokenRuns } from '../lib/history';
  import { format, t } from '../words';
  import type { DatedHistory } from './history.svelte';

  let { history }: { history: DatedHistory } = $props();

  const trips = $derived(history.round_trips);
  const sorted = $derived(trips.map(({ ms }) => ms).sort((a, b) => a - b));
  const slowest = $derived(sorted[sorted.length - 1] ?? 0);
  const typical = $derived(sorted[Math.floor(sorted.length / 2)] ?? 0);
  const from = $derived(trips[0] ? Date.parse(trips[0].at) : history.until);

  function point({ at, ms }: RoundTrip): string {
    const x = (Date.parse(at) - from) / Math.max(1, history.until - from);
    const y = 1 - ms / Math.max(1, slowest);
    return `${(x * 100).toFixed(2)},${(y * 100).toFixed(1)}`;
  }

  // "h0" draws a lone measurement as a dot.
  const line = $derived(
    unbrokenRuns(trips, history.spans)
      .map((run) => `M${run.map(point).join(' ')}h0`)
      .join(''),
  );
</script>

<div class="padded stack small">
  {#if trips.length}
    <p class="cluster spread">
      <strong>{t('panel-rtt-typical', { time: format().milliseconds(typical) })}</strong>
      <span class="muted">{t('panel-rtt-slowest', { time: format().milliseconds(slowest) })}</span>
    </p>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={t('panel-rtt')}>
      <path class="grid" d="M0 0h100M0 50h100M0 100h100" />
      <path class="line" d={line} />
    </svg>
    <p class="cluster spread muted">
      <span>{format().moment(from, history.until)}</span><span>{format().time(history.until)}</span>
    </p>
  {:else}
    <p class="muted">{t('panel-rtt-none')}</p>
  {/if}
</div>

<style>
  svg {
    width: 100%;
    height: 3.5rem;
    overflow: visible;
  }
  path {
    fill: none;
    vector-effect: non-scaling-stroke;
  }
  .grid {
    stroke: var(--line);
  }
  .line {
    stroke: var(--accent);
    stroke-width: 1.75;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
