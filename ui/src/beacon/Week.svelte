<script lang="ts">
  import LinkRow from '../controls/LinkRow.svelte';
  import { outages, stripCells, timeSpent, type Health } from '../lib/history';
  import { DAY, format, t } from '../words';
  import HealthMark from './HealthMark.svelte';
  import type { DatedHistory } from './history.svelte';

  const WEEK = 7 * DAY;
  const CELLS = 56;
  const SHORT_LIST = 5;
  const LEGEND: Health[] = ['up', 'down', 'partial', 'unknown'];
  const healthMessages = {
    up: 'panel-health-up',
    down: 'panel-health-down',
    partial: 'panel-health-partial',
    unknown: 'panel-health-unknown',
  };

  let { history }: { history: DatedHistory } = $props();

  let showAll = $state(false);

  const period = $derived({ from: history.until - WEEK, to: history.until });
  const { up, down, unknown } = $derived(timeSpent(history.spans, period));
  const all = $derived(outages(history.spans, history.until));
  const { duration, dayAndTime, share } = $derived(format());
</script>

<div class="padded stack small">
  <p data-test="uptime">
    {up + down > 0
      ? t('panel-uptime', { share: share(up / (up + down)), duration: duration(up + down) })
      : t('panel-uptime-unknown')}
  </p>
  <div
    class="strip"
    role="img"
    aria-label={t('panel-strip', { up: duration(up), down: duration(down), unknown: duration(unknown) })}
    data-test="strip"
  >
    {#each stripCells(history.spans, period, CELLS) as { from, health }, index (index)}
      <HealthMark {health} title="{dayAndTime(from)}&#10;{t(healthMessages[health])}" />
    {/each}
  </div>
  <p class="cluster spread muted" aria-hidden="true">
    {#each LEGEND as health (health)}
      <span class="key"><span class="mark"><HealthMark {health} /></span>{t(healthMessages[health])}</span>
    {/each}
  </p>
</div>
{#if all.length}
  <ul class="padded stack small" aria-label={t('panel-outages')}>
    {#each showAll ? all : all.slice(0, SHORT_LIST) as outage, index (index)}
      {const length = $derived(duration(outage.to - outage.from))}
      <li data-test="outage">
        <p class="cluster spread">
          <strong>{dayAndTime(outage.from)}</strong>
          <span>{outage.ongoing ? t('panel-outage-so-far', { duration: length }) : length}</span>
        </p>
        {#each outage.reasons as reason (reason)}<p class="muted">{reason}</p>{/each}
        {#if !outage.counted}<p class="muted">{t('panel-outage-not-counted')}</p>{/if}
      </li>
    {/each}
  </ul>
{/if}
{#if all.length > SHORT_LIST}
  <LinkRow
    label={showAll ? t('panel-show-fewer') : t('panel-show-outages', { count: all.length })}
    test="all-outages"
    onclick={() => (showAll = !showAll)}
  />
{/if}

<style>
  .strip {
    display: flex;
    align-items: center;
    gap: 2px;
    height: 0.875rem;
  }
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
