<script lang="ts">
  import { onMount } from 'svelte';
  import mark from '../../../icons/app.svg';
  import { ask, choosePath, startDemo, type Shell } from '../backend';
  import Callout from '../controls/Callout.svelte';
  import Glyph from '../controls/Glyph.svelte';
  import Notices from '../controls/Notices.svelte';
  import NoTrayNote from '../controls/NoTrayNote.svelte';
  import Page from '../controls/Page.svelte';
  import Section from '../controls/Section.svelte';
  import type { Findings, Snapshot } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import { focusPageTitle } from '../lib/focus';
  import { session } from '../lib/session.svelte';
  import FoundMailbox from './FoundMailbox.svelte';

  interface Props {
    snapshot: Snapshot;
    shell: Shell;
    onback: (() => void) | undefined;
    onadd: (path: string, address: string) => Promise<void>;
  }

  let { snapshot, shell, onback, onadd }: Props = $props();

  let search = $state.raw<Promise<Findings>>();

  const isFirst = $derived(snapshot.mailboxes.length === 0);
  const watched = $derived(snapshot.mailboxes.map(({ address }) => address));
  const dropped = () => (session.route.page === 'setup' ? session.route.dropped : undefined);

  function find(path: string | null) {
    search = ask({ type: 'find', path });
    focusPageTitle();
  }

  async function choose(kind: 'file' | 'folder') {
    const path = await choosePath(kind);
    if (path !== null) find(path);
  }

  onMount(() => {
    // macOS asks for permission when folders are searched, which should follow a click.
    if (shell.os !== 'macos' && !dropped()) find(null);
  });

  $effect(() => {
    const path = dropped();
    if (path) find(path);
  });
</script>

<Page name="setup" title={isFirst ? 'Welcome to Tellwatch' : 'Add a mailbox'} {onback}>
  <Notices notices={isFirst ? snapshot.notices : []} />
  {#if isFirst}
    <div class="welcome stack">
      <img src={mark} alt="" />
      <p><strong>Know when QMail arrives</strong></p>
      <p class="muted">Tellwatch watches your mailbox, and tells you whenever it can’t.</p>
    </div>
  {/if}

  <div class="stack" aria-live="polite">
    {#if !search}
      <button class="button primary" data-test="search" onclick={() => find(null)}>
        Look for my mailbox
      </button>
    {:else}
      {#await search}
        <Callout tone="idle" test="searching"><p>Looking for your mailbox…</p></Callout>
      {:then { mailboxes, skipped }}
        {#if mailboxes.length}
          <Section title="Choose a mailbox to watch">
            {#each mailboxes as found (found)}
              <FoundMailbox {found} isWatched={watched.includes(found.address ?? '')} {onadd} />
            {/each}
          </Section>
        {:else}
          <Callout tone="info" test="none-found">
            <p>
              No mailbox was found. Choose QMail’s folder, or the file that you received with your address.
            </p>
          </Callout>
        {/if}
        {#if skipped.length}
          <Callout tone="warn" test="skipped">
            {#each skipped as sentence, index (index)}<p class="selectable">{sentence}</p>{/each}
          </Callout>
        {/if}
      {:catch reason}
        <Callout tone="bad" test="find-error"><p class="selectable">{reason}</p></Callout>
      {/await}
    {/if}
  </div>

  <div class="elsewhere stack">
    <p class="muted">Drop a coin file, zip or QMail folder here, or</p>
    <div class="cluster">
      <button class="button" data-test="choose-file" onclick={() => attempt(choose('file'))}>
        <Glyph name="file" />Choose a file…
      </button>
      <button class="button" data-test="choose-folder" onclick={() => attempt(choose('folder'))}>
        <Glyph name="folder" />Choose a folder…
      </button>
    </div>
  </div>
  {#if !snapshot.demo}
    <p class="demo muted">
      Just looking? <button class="link" data-test="try-demo" onclick={() => attempt(startDemo())}>
        Try the demo
      </button>
    </p>
  {/if}
  <NoTrayNote />
</Page>

<style>
  .welcome,
  .elsewhere,
  .demo {
    align-items: center;
    text-align: center;
  }
  .welcome {
    gap: 0.125rem;
    padding: 0.75rem 2rem;
  }
  img {
    width: 4.5rem;
    height: 4.5rem;
    margin-bottom: 0.375rem;
  }
  strong {
    font-size: 1.125rem;
  }
  .elsewhere {
    padding: 1rem 0.5rem;
    border: 1px dashed var(--edge);
    border-radius: 0.625rem;
  }
  .cluster {
    justify-content: center;
  }
  .demo {
    margin-top: auto;
  }
</style>
