<script lang="ts">
  import { ask } from '../backend';
  import Callout from '../controls/Callout.svelte';
  import Glyph from '../controls/Glyph.svelte';
  import Page from '../controls/Page.svelte';
  import type { Network } from '../generated';
  import { format, t } from '../words';

  let asked = $state.raw<Promise<Network>>(ask({ type: 'network' }));
</script>

<Page name="network" title={t('panel-network')}>
  <div class="stack" aria-live="polite">
    {#await asked}
      <Callout tone="idle" test="asking"><p>{t('panel-network-asking')}</p></Callout>
    {:then network}
      <p data-test="network-summary">{network.summary}</p>
      <ul aria-live="off">
        {#each network.raida as { raida, answers, rtt_ms, endpoint, beacon, mail_server } (raida)}
          <li
            class={['card', { silent: !answers }]}
            title={endpoint}
            data-tone={answers ? 'good' : 'bad'}
            data-test="raida-{raida}"
            data-answers={answers}
          >
            <p>
              <strong class="grow" aria-hidden="true">{raida}</strong>
              <span class="spoken-only">{t('panel-raida', { raida })}</span>
              {#if beacon}{@render mark('bell', t('panel-network-beacon'))}{/if}
              {#if mail_server}{@render mark('mail', t('panel-network-mail-server'))}{/if}
            </p>
            <p class="toned">
              {#if answers}
                {rtt_ms === null ? t('panel-health-up') : format().milliseconds(rtt_ms)}
              {:else}
                {@render mark('failed', t('panel-network-silent'))}
              {/if}
            </p>
          </li>
        {/each}
      </ul>
      <p class="legend cluster muted small" aria-hidden="true">
        <span><Glyph name="bell" size={0.8125} />{t('panel-network-beacon')}</span>
        <span><Glyph name="mail" size={0.8125} />{t('panel-network-mail-server')}</span>
        <span><Glyph name="failed" size={0.8125} />{t('panel-network-silent')}</span>
      </p>
    {:catch reason}
      <Callout tone="bad" test="network-error"><p>{reason}</p></Callout>
    {/await}
  </div>

  {#snippet footer()}
    <span></span>
    <button class="button" data-test="network-again" onclick={() => (asked = ask({ type: 'network' }))}>
      <Glyph name="refresh" />{t('panel-check-again')}
    </button>
  {/snippet}
</Page>

{#snippet mark(glyph: 'bell' | 'mail' | 'failed', words: string)}
  <Glyph name={glyph} size={0.8125} /><span class="spoken-only">{words}</span>
{/snippet}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.875rem, 1fr));
    gap: 0.3125rem;
    margin-block: 0.25rem;
  }
  li {
    position: relative;
    padding: 0.4375rem 0.375rem 0.4375rem 0.4375rem;
    border-radius: 0.5rem;
  }
  .silent {
    border-color: transparent;
    background: var(--tint);
  }
  li p,
  .legend span {
    display: flex;
    align-items: center;
    gap: 0.125rem;
    min-height: 1.125rem;
  }
  .toned {
    font-size: 0.6875rem;
  }
  .legend {
    column-gap: 0.75rem;
  }
  .legend span {
    gap: 0.25rem;
  }
</style>
