<script lang="ts">
  import { dismissWarnings } from '../backend';
  import Callout from '../controls/Callout.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import LearnMore from '../controls/LearnMore.svelte';
  import { attempt } from '../lib/feedback.svelte';
  import { focusPageTitle } from '../lib/focus';
  import { titlesOf } from '../lib/mailbox';
  import { navigation } from '../lib/navigation.svelte';
  import { session } from '../lib/session.svelte';
  import { format, t } from '../words';
  import type { Note } from './notes';
  import Remedies from './Remedies.svelte';

  let { notes }: { notes: Note[] } = $props();

  function whose({ raidas, mailboxes }: Note): string {
    const first = raidas.length ? t('panel-raida', { raida: format().list(raidas.map(String)) }) : '';
    const second = session.snapshot?.mailboxes.length === 1 ? '' : titlesOf(mailboxes);
    return first && second ? t('beside', { first, second }) : first || second;
  }

  async function dismiss(ids: number[]) {
    if (await attempt(dismissWarnings(ids))) focusPageTitle();
  }
</script>

{#each notes as note (note.key)}
  {const { tone, meaning, advice, remedies, mailboxes, raidas, dismissIds } = $derived(note)}
  <Callout {tone} test="notice">
    {#if note.title}<p dir="auto" data-test="title"><strong>{note.title}</strong></p>{/if}
    {#if whose(note)}<p data-test="whose"><strong>{whose(note)}</strong></p>{/if}
    <p class="selectable" data-test="meaning">{meaning}</p>
    {#if advice}<p class="selectable" data-test="advice">{advice}</p>{/if}
    <Remedies {remedies} {mailboxes} {raidas} />
    {#if note.link}
      {const { label, route } = $derived(note.link)}
      <div>
        <button class="button compact" data-test="to-{route.page}" onclick={() => navigation.open(route)}>
          {t(label)}
        </button>
      </div>
    {/if}
    <LearnMore code={note.code} />
    {#snippet action()}
      {#if dismissIds.length}
        <IconButton
          glyph="close"
          label={t('panel-dismiss')}
          data-test="dismiss"
          onclick={() => dismiss(dismissIds)}
        />
      {/if}
    {/snippet}
  </Callout>
{/each}
