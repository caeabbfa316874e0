<!-- Looks for mail at once, and says why one that is expected may not have come. -->
<script lang="ts">
  import { ask } from '../backend';
  import Callout from '../controls/Callout.svelte';
  import Glyph from '../controls/Glyph.svelte';
  import Page from '../controls/Page.svelte';
  import Section from '../controls/Section.svelte';
  import type { Snapshot } from '../generated';
  import { clock } from '../lib/clock.svelte';
  import { navigation } from '../lib/navigation.svelte';
  import { format, t } from '../words';

  const tones = {
    just_arrived: 'good',
    not_watched: 'warn',
    beacon_was_down: 'warn',
    nothing_arrived: 'info',
  } as const;

  let { snapshot }: { snapshot: Snapshot } = $props();

  let asked = $state.raw(ask({ type: 'missing' }));
</script>

<Page name="missing" title={t('panel-missing')}>
  <div class="stack" aria-live="polite">
    {#await asked}
      <Callout tone="idle" test="asking"><p>{t('panel-checking')}</p></Callout>
    {:then { finding, headline, advice, details, outages }}
      <Callout tone={tones[finding]} test="finding">
        <h2>{headline}</h2>
        {#each details as detail (detail)}<p data-test="blind-spot">{detail}</p>{/each}
        <p data-test="advice">{advice}</p>
        {#if finding === 'not_watched'}
          <div>
            <button
              class="button compact"
              data-test="to-notes"
              onclick={() => navigation.open({ page: 'notes' })}
            >
              {t('panel-what-to-do')}
            </button>
          </div>
        {/if}
      </Callout>
      {#if outages.length}
        <Section title={t('panel-outages')}>
          {#each outages as { raida, from, to } (`${raida} ${from}`)}
            <p class="padded small" data-test="outage">
              {t('missing-outage', {
                raida,
                from: format().moment(from, clock.now),
                to: format().moment(to, clock.now),
              })}
            </p>
          {/each}
        </Section>
      {/if}
      {#if finding !== 'just_arrived'}
        <Section title={t('panel-your-address')}>
          {#each snapshot.mailboxes as { address, name } (address)}
            <p class="padded cluster spread">
              <strong class="selectable">{address}</strong><bdi class="muted clip">{name}</bdi>
            </p>
          {/each}
        </Section>
      {/if}
    {:catch reason}
      <Callout tone="bad" test="missing-error"><p>{reason}</p></Callout>
    {/await}
  </div>

  {#snippet footer()}
    <span></span>
    <button class="button" data-test="missing-again" onclick={() => (asked = ask({ type: 'missing' }))}>
      <Glyph name="refresh" />{t('panel-check-again')}
    </button>
  {/snippet}
</Page>

<style>
  h2 {
    font-size: 0.875rem;
  }
</style>
