<script lang="ts">
  import Glyph from '../controls/Glyph.svelte';
  import ToneGlyph from '../controls/ToneGlyph.svelte';
  import { titlesOf } from '../lib/mailbox';
  import { navigation } from '../lib/navigation.svelte';
  import { beaconTone, isTroubled } from '../lib/tone';
  import { format, t } from '../words';
  import type { Line } from './lines';

  let { line }: { line: Line } = $props();

  const { beacon, mailbox, only, retained } = $derived(line);
  const { raida, skew_seconds, catching_up } = $derived(beacon);
  const isByWeb = $derived(beacon.skew_source === 'web_server');
  const state = $derived(catching_up?.total ? t('panel-catching-up', { ...catching_up }) : beacon.summary);
  const summary = $derived(only.length ? t('beside', { first: state, second: titlesOf(only) }) : state);
</script>

<div data-test="beacon-{raida}" data-state={beacon.state} data-tone={beaconTone(beacon)}>
  <button
    class="row-button small"
    data-test="open-beacon-{raida}"
    onclick={() => navigation.open({ page: 'beacon', mailbox: mailbox.address, raida })}
  >
    <ToneGlyph tone={beaconTone(beacon)} />
    <span class="words grow">
      <strong title={t('panel-beacon-hint')}>{t('panel-raida', { raida })}</strong>
      <span class={['clip summary', { toned: isTroubled(beacon) }]} title={summary} data-test="summary">
        {summary}
      </span>
      <!-- What it said before it went out of reach is on its page. -->
      {#if beacon.state === 'reachable'}
        <span class="figures muted">
          {#if skew_seconds !== null}
            <span title={isByWeb ? t('panel-skew-web-hint') : t('panel-skew-hint')} data-test="skew">
              {t(isByWeb ? 'panel-line-skew-web' : 'panel-line-skew', { skew: format().skew(skew_seconds) })}
            </span>
          {/if}
          {#if retained !== null}
            <span title={t('panel-backlog-hint')} data-test="retained">
              {t('panel-line-backlog', { count: retained })}
            </span>
          {/if}
        </span>
      {/if}
    </span>
    <span class="muted"><Glyph name="forward" size={0.75} /></span>
  </button>
</div>

<style>
  button {
    gap: 0.375rem;
    padding: 0.3125rem 0.25rem 0.3125rem 0.5rem;
    outline-offset: -2px;
  }
  /* It takes a second row only with very large text. */
  .words,
  .figures {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.375rem;
  }
  .summary {
    flex: 1 1 4rem;
  }
  .figures {
    column-gap: 0.25rem;
    font-size: 0.6875rem;
  }
  .figures span + span::before {
    content: '·';
    margin-right: 0.25rem;
  }
</style>
