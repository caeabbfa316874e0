<!-- Looks for mail at once, and says where an expected one is or why it may not have come. The answer stays current. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { ask } from '../backend';
  import Callout from '../controls/Callout.svelte';
  import Glyph from '../controls/Glyph.svelte';
  import Page from '../controls/Page.svelte';
  import Section from '../controls/Section.svelte';
  import type { Missing, Snapshot } from '../generated';
  import { clock } from '../lib/clock.svelte';
  import { attempt } from '../lib/feedback.svelte';
  import { navigation } from '../lib/navigation.svelte';
  import { Remote } from '../lib/remote.svelte';
  import { format, t } from '../words';
  import { senderOf } from './words';

  const tones = {
    just_arrived: 'good',
    here: 'good',
    lost: 'bad',
    not_watched: 'warn',
    beacon_was_down: 'warn',
    nothing_arrived: 'info',
  } as const;

  let { snapshot }: { snapshot: Snapshot } = $props();
  let from = $state('');
  /** When the beacons were asked. Null until they have answered. */
  let asked = $state<string | null>(null);
  let isLooking = $state(false);

  const id = $props.id();
  const answer = new Remote<Missing>();

  async function look() {
    if (isLooking) return;
    isLooking = true;
    await attempt(ask({ type: 'look_for_mail' }).then((time) => (asked = time)));
    isLooking = false;
  }
  look();

  $effect(() => {
    void snapshot;
    const request = { type: 'missing', from: from.trim() || null, asked } as const;
    if (asked !== null) untrack(() => answer.load(() => ask(request)));
  });
</script>

{#snippet blindSpots(details: string[])}
  {#each details as detail (detail)}<p data-test="blind-spot">{detail}</p>{/each}
{/snippet}

<Page name="missing" title={t('panel-missing')}>
  <div class="card padded stack">
    <label for={id}>{t('panel-missing-from')}</label>
    <input
      {id}
      class="field"
      placeholder={t('panel-missing-from-hint')}
      autocomplete="off"
      spellcheck="false"
      data-test="missing-from"
      bind:value={from}
    />
  </div>
  <div class="stack" aria-live="polite">
    {#if answer.error}
      <Callout tone="bad" test="missing-error"><p>{answer.error}</p></Callout>
    {:else if isLooking || !answer.value}
      <Callout tone="idle" test="asking"><p>{t('panel-checking')}</p></Callout>
    {:else}
      {const { finding, headline, advice, details, mail, outages } = $derived(answer.value)}
      <Callout tone={tones[finding]} test="finding">
        <h2>{headline}</h2>
        {#if !mail.length}
          {@render blindSpots(details)}
          <p data-test="advice">{advice}</p>
        {/if}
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
      {#if mail.length && details.length}
        <Callout tone="warn" test="unnoticed">
          <p><strong>{t('outage-partial')}</strong></p>
          {@render blindSpots(details)}
        </Callout>
      {/if}
      {#if mail.length}
        <div class="card divided">
          {#each mail as one (one.id)}
            <div>
              <button
                class="row-button"
                data-test="found-mail"
                onclick={() => navigation.open({ page: 'mail', mail: one })}
              >
                <span class="grow found">
                  <span class="cluster spread">
                    <strong class="clip" dir="auto">{senderOf(one)}</strong>
                    <time class="muted small" datetime={one.time}>
                      {format().moment(one.time, clock.now)}
                    </time>
                  </span>
                  {#if one.subject}<bdi class="clip small">{one.subject}</bdi>{/if}
                  <span class="muted small">{one.advice}</span>
                </span>
                <span class="muted"><Glyph name="forward" /></span>
              </button>
            </div>
          {/each}
        </div>
        <p class="caption" data-test="advice">{advice}</p>
      {/if}
      {#if outages.length}
        <Section title={t('panel-outages')}>
          {#each outages as { mailbox, from, words } (`${mailbox} ${from}`)}
            <p class="padded small" data-test="outage">{words}</p>
          {/each}
        </Section>
      {/if}
      {#if finding === 'nothing_arrived'}
        <Section title={t('panel-your-address')}>
          {#each snapshot.mailboxes as { address, name } (address)}
            <p class="padded cluster spread">
              <strong class="selectable">{address}</strong><bdi class="muted clip">{name}</bdi>
            </p>
          {/each}
        </Section>
      {/if}
    {/if}
  </div>
  {#snippet footer()}
    <span></span>
    <button class="button" data-test="missing-again" onclick={look}>
      <Glyph name="refresh" />{t('panel-check-again')}
    </button>
  {/snippet}
</Page>

<style>
  h2 {
    font-size: 0.875rem;
  }
  .found {
    display: flex;
    flex-direction: column;
  }
</style>
