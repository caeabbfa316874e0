<script lang="ts">
  import { DAY, format } from '../lib/format';
  import { outages, reasonsInWords, timeSpent } from '../lib/history';
  import HealthMark from './HealthMark.svelte';
  import type { DatedHistory } from './history.svelte';
  import Strip from './Strip.svelte';

  const WEEK = 7 * DAY;
  const SHORT_LIST = 5;
  const legend = [
    ['up', 'Up'],
    ['down', 'Down'],
    ['partial', 'Partly known'],
    ['unknown', 'Unknown'],
  ] as const;

  let { history }: { history: DatedHistory } = $props();

  let showAll = $state(false);

  const from = $derived(history.until - WEEK);
  const { up, down } = $derived(timeSpent(history.spans, { from, to: history.until }));
  const all = $derived(outages(history.spans, history.until));
</script>

<div class="padded stack small">
  <p>
    {#if up + down > 0}
      <strong>Up {format.share(up / (up + down))}</strong>
      <span class="muted">of the {format.duration(up + down)} that Tellwatch was watching</span>
    {:else}
      Nothing is known of this time yet.
    {/if}
  </p>
  <Strip {history} length={WEEK} cells={56} name="Last 7 days" />
  <p class="cluster spread muted" aria-hidden="true">
    {#each legend as [health, words] (health)}
      <span class="key"><span class="mark"><HealthMark {health} /></span>{words}</span>
    {/each}
  </p>
</div>
{#if all.length}
  <ul class="padded stack small" aria-label="Outages">
    {#each showAll ? all : all.slice(0, SHORT_LIST) as outage, index (index)}
      <li data-test="outage">
        <p class="cluster spread">
          <strong>{format.dayAndTime(outage.from)}</strong>
          <span>{format.duration(outage.to - outage.from)}{outage.ongoing ? ' so far' : ''}</span>
        </p>
        <p class="muted">{reasonsInWords(outage.reasons)}</p>
      </li>
    {/each}
  </ul>
{/if}
{#if all.length > SHORT_LIST}
  <div>
    <button class="row-button link small" data-test="all-outages" onclick={() => (showAll = !showAll)}>
      {showAll ? 'Show fewer' : `Show all ${format.count(all.length)} outages`}
    </button>
  </div>
{/if}

<style>
  .key {
    display: flex;
    align-items: center;
    gap: 0.3125rem;
  }
  .mark {
    display: flex;
    width: 0.3125rem;
  }
</style>
