<script lang="ts">
  import { onMount } from 'svelte';
  import mark from '../../../icons/app.svg';
  import { choosePath, startDemo, type Shell } from '../backend';
  import Callout from '../controls/Callout.svelte';
  import Glyph from '../controls/Glyph.svelte';
  import Page from '../controls/Page.svelte';
  import Section from '../controls/Section.svelte';
  import type { Snapshot } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import { focusPageTitle } from '../lib/focus';
  import { navigation } from '../lib/navigation.svelte';
  import { noTray } from '../main/asides';
  import Asides from '../main/Asides.svelte';
  import { notesOf } from '../remedies/notes';
  import Notes from '../remedies/Notes.svelte';
  import { t } from '../words';
  import FoundMailbox from './FoundMailbox.svelte';
  import { keyOf, type Search } from './search.svelte';

  interface Props {
    snapshot: Snapshot;
    shell: Shell;
    search: Search;
    isTesting: boolean;
    oncontinue: () => void;
  }

  let { snapshot, shell, search, isTesting, oncontinue }: Props = $props();

  const isFirst = $derived(snapshot.mailboxes.length === 0);
  const asksNames = $derived(snapshot.mailboxes.length + search.chosen.length > 1);

  function lookIn(path: string | null) {
    focusPageTitle();
    search.lookIn(path);
  }

  async function choose(kind: 'file' | 'folder') {
    const path = await choosePath(kind, kind === 'file' ? t('panel-dialog-file') : t('panel-dialog-folder'));
    if (path !== null) lookIn(path);
  }

  onMount(() => {
    // macOS asks for permission when folders are searched, which should follow a click.
    if (shell.os !== 'macos' && !search.hasLooked && navigation.dropped === undefined) search.lookIn(null);
  });
</script>

<Page
  name="setup"
  title={isFirst ? t('panel-welcome') : t('panel-add-mailbox')}
  onback={isFirst ? null : undefined}
>
  <Notes notes={isFirst ? notesOf(snapshot.notices, []) : []} />
  {#if isFirst}
    <div class="welcome stack">
      <img src={mark} alt="" />
      <p><strong>{t('panel-welcome-promise')}</strong></p>
      <p class="muted">{t('panel-welcome-hint')}</p>
    </div>
  {/if}

  <div class="stack" aria-live="polite">
    {#if search.failure}
      <Callout tone="bad" test="find-error"><p class="selectable">{search.failure}</p></Callout>
    {/if}
    {#if search.candidates.length}
      <Section title={t('panel-choose-mailbox')}>
        {#each search.candidates as candidate (keyOf(candidate.found))}
          <FoundMailbox
            {candidate}
            asksName={asksNames}
            onchoose={(isChosen) => search.choose(candidate, isChosen)}
          />
        {/each}
      </Section>
    {/if}
    {#if search.looksUnderWay}
      <Callout tone="idle" test="searching"><p>{t('panel-searching')}</p></Callout>
    {:else if !search.hasLooked}
      <button class="button primary" data-test="search" onclick={() => lookIn(null)}>
        {t('panel-look')}
      </button>
    {:else if !search.candidates.length && !search.failure}
      <Callout tone="info" test="none-found">
        <p>{t('panel-none-found')}</p>
        <div>
          <button class="button compact" data-test="search" onclick={() => lookIn(null)}>
            {t('panel-look-again')}
          </button>
        </div>
      </Callout>
    {/if}
    {#if search.skipped.length}
      <Callout tone="warn" test="skipped">
        {#each search.skipped as sentence, index (index)}<p class="selectable">{sentence}</p>{/each}
      </Callout>
    {/if}
  </div>

  <div class="elsewhere stack">
    <p class="muted">{t('panel-drop-hint')}</p>
    <div class="cluster">
      <button class="button" data-test="choose-file" onclick={() => attempt(choose('file'))}>
        <Glyph name="file" />{t('panel-choose-file')}
      </button>
      <button class="button" data-test="choose-folder" onclick={() => attempt(choose('folder'))}>
        <Glyph name="folder" />{t('panel-choose-folder')}
      </button>
    </div>
  </div>
  {#if isFirst && !snapshot.demo}
    <p class="more cluster">
      <button class="link" data-test="try-demo" onclick={() => attempt(startDemo())}>
        {t('panel-try-demo')}
      </button>
      <button class="link" data-test="settings" onclick={() => navigation.open({ page: 'settings' })}>
        {t('panel-settings')}
      </button>
    </p>
  {/if}
  <Asides asides={noTray()} />

  {#snippet footer()}
    <p class="muted" role="status">
      {#if isTesting}<span data-test="testing">{t('panel-result-testing')}</span>{/if}
    </p>
    <button class="button primary" disabled={!search.chosen.length} data-test="continue" onclick={oncontinue}>
      {t('panel-continue')}
    </button>
  {/snippet}
</Page>

<style>
  .welcome,
  .elsewhere {
    align-items: center;
    text-align: center;
  }
  .welcome {
    gap: 0.125rem;
    padding: 0.25rem 1rem;
  }
  img {
    width: 3rem;
    height: 3rem;
    margin-bottom: 0.125rem;
  }
  strong {
    font-size: 1.125rem;
  }
  .elsewhere {
    padding: 0.625rem 0.5rem;
    border: 1px dashed var(--edge);
    border-radius: 0.625rem;
  }
  .cluster {
    justify-content: center;
  }
  .more {
    column-gap: 1.5rem;
    margin-top: auto;
  }
</style>
