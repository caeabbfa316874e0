<script lang="ts">
  import { ask } from '../backend';
  import Callout from '../controls/Callout.svelte';
  import Glyph from '../controls/Glyph.svelte';
  import type { Snapshot, TellView } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import { format } from '../lib/format';
  import { Remote } from '../lib/remote.svelte';
  import TellRow from './TellRow.svelte';

  const PAGE_SIZE = 50;

  let { snapshot }: { snapshot: Snapshot } = $props();

  /** The `before_id` of each page that was turned to, the current one first. */
  let trail = $state.raw<number[]>([]);
  /** The newest Tell that has been on screen: "all" stops there. */
  let newestId = $state(0);
  let heading: HTMLElement;

  const page = new Remote<TellView[]>();
  const revision = $derived(snapshot.tells_revision);
  const tells = $derived(page.value?.slice(0, PAGE_SIZE));
  const olderBefore = $derived(page.value?.[PAGE_SIZE] && tells?.[PAGE_SIZE - 1]?.id);

  $effect(() => {
    void revision;
    const before_id = trail[0] ?? null;
    page.load(async () => {
      // One more than a page shows whether another page follows.
      const found = await ask({ type: 'tells', before_id, limit: PAGE_SIZE + 1 });
      if (before_id === null) newestId = found[0]?.id ?? 0;
      return found;
    });
  });

  function turnTo(next: number[]) {
    trail = next;
    heading.focus();
  }

  function markAllSeen() {
    heading.focus({ preventScroll: true });
    attempt(ask({ type: 'mark_all_seen', through_id: newestId }));
  }

  function mailboxLabel(address: string) {
    if (snapshot.mailboxes.length < 2) return undefined;
    return snapshot.mailboxes.find((mailbox) => mailbox.address === address)?.name ?? address;
  }
</script>

<section data-test="tells">
  <div class="heading cluster spread">
    <h2 bind:this={heading} class="caption" tabindex="-1">{trail.length ? 'Earlier mail' : 'Recent mail'}</h2>
    {#if snapshot.verdict.unseen > 0 && newestId > 0}
      <button class="link small" data-test="mark-all-seen" onclick={markAllSeen}>Mark all as seen</button>
    {/if}
  </div>

  {#if page.error}
    <Callout tone="bad" test="tells-error">
      <p>{page.error}</p>
      {#snippet action()}<button class="link" onclick={() => turnTo([...trail])}>Try again</button>{/snippet}
    </Callout>
  {:else if tells?.length}
    <ul class="card divided">
      {#each tells as tell (tell.id)}<TellRow {tell} mailbox={mailboxLabel(tell.mailbox)} />{/each}
    </ul>
  {:else if tells}
    <p class="empty stack muted" data-test="tells-empty">
      <Glyph name="mail" size={1.75} />Mail that Tellwatch sees will be listed here.
    </p>
  {:else}
    <p class="empty stack muted">Loading…</p>
  {/if}

  {#if trail.length || olderBefore}
    <nav class="cluster spread" aria-label="Pages of mail">
      <button
        class="button"
        data-test="newer"
        disabled={!trail.length}
        onclick={() => turnTo(trail.slice(1))}
      >
        Newer
      </button>
      <span class="muted small">Page {format.count(trail.length + 1)}</span>
      <button
        class="button"
        data-test="older"
        disabled={!olderBefore}
        onclick={() => olderBefore && turnTo([olderBefore, ...trail])}
      >
        Older
      </button>
    </nav>
  {/if}
</section>

<style>
  .heading {
    min-height: 1.5rem;
    margin: -0.125rem 0.25rem 0.125rem 0;
  }
  .empty {
    align-items: center;
    padding: 1.25rem 1rem 0.5rem;
    text-align: center;
  }
  nav {
    margin-top: 0.5rem;
  }
</style>
