<script lang="ts">
  import Glyph from '../controls/Glyph.svelte';
  import ToneGlyph from '../controls/ToneGlyph.svelte';
  import { roleOf, titleOf } from '../lib/mailbox';
  import { navigation } from '../lib/navigation.svelte';
  import { beaconTone, isTroubled } from '../lib/tone';
  import { format, t } from '../words';
  import CatchingUp from './CatchingUp.svelte';
  import type { Line } from './lines';

  const MOST_NAMED = 2;

  /** `namesMailboxes` is for a line that does not speak for all of them. */
  let { line, namesMailboxes }: { line: Line; namesMailboxes: boolean } = $props();

  const { beacon, mailboxes, retained } = $derived(line);
  const { raida, skew_seconds } = $derived(beacon);
  const owners = $derived(
    mailboxes.length > MOST_NAMED
      ? t('panel-mailboxes-count', { count: mailboxes.length })
      : format().list(mailboxes.map(titleOf)),
  );
</script>

<button
  class="row-button small"
  data-test="open-beacon-{raida}"
  onclick={() => navigation.open({ page: 'beacon', mailbox: mailboxes[0].address, raida })}
>
  <ToneGlyph tone={beaconTone(beacon)} />
  <span class="words grow">
    <strong>{t('panel-raida', { raida })}</strong>
    <span class="role muted" data-test="role">{roleOf(mailboxes[0], raida)}</span>
    {#if namesMailboxes}<bdi class="tag clip" data-tone="idle">{owners}</bdi>{/if}
    <span class={{ toned: isTroubled(beacon) }} data-test="summary">{beacon.summary}</span>
    {#if beacon.caveats.length}
      <span class="tag" data-tone={beaconTone(beacon) === 'info' ? 'idle' : 'warn'}>
        {t('panel-notes', { count: beacon.caveats.length })}
      </span>
    {/if}
    <!-- What it said before it went out of reach is on its page. -->
    {#if beacon.state === 'reachable'}
      <span class="figures muted">
        {#if skew_seconds !== null}
          <span title={t('panel-skew-hint')} data-test="skew">
            {t('panel-line-skew', { skew: format().skew(skew_seconds) })}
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
{#if beacon.catching_up?.total}<div><CatchingUp progress={beacon.catching_up} /></div>{/if}

<style>
  button {
    gap: 0.375rem;
    padding: 0.3125rem 0.25rem 0.3125rem 0.5rem;
    outline-offset: -2px;
  }
  .words,
  .figures {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.3125rem;
  }
  .figures {
    margin-left: auto;
    font-size: 0.6875rem;
  }
  bdi {
    max-width: 100%;
  }
  div {
    padding: 0 0.5rem 0.25rem 1.875rem;
  }
</style>
