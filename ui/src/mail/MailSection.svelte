<script lang="ts">
  import { ask, opening } from '../backend';
  import Callout from '../controls/Callout.svelte';
  import Glyph from '../controls/Glyph.svelte';
  import type { MailPage, Snapshot } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import { focusPageTitle } from '../lib/focus';
  import { Remote } from '../lib/remote.svelte';
  import { session } from '../lib/session.svelte';
  import { t } from '../words';
  import { BATCH, rowsToFetch, type Range } from './listing';
  import MailFilters from './MailFilters.svelte';
  import MailList from './MailList.svelte';

  let { snapshot }: { snapshot: Snapshot } = $props();

  let search = $state('');
  let unseen = $state(false);
  let chosen = $state<string | null>(null);
  let onScreen = $state.raw<Range>({ from: 0, to: BATCH / 4 });
  let section: HTMLElement;

  const listed = new Remote<MailPage & { offset: number }>();
  if (opening?.mail && session.visit === 0) listed.value = { ...opening.mail, offset: 0 };

  // Each is a plain value, so that an unrelated snapshot or a short scroll fetches nothing.
  const mailbox = $derived(session.mailbox(chosen)?.address ?? null);
  const words = $derived(search.trim() || null);
  const { from, to } = $derived(rowsToFetch(onScreen));
  const revision = $derived(snapshot.tells_revision);
  const isFiltered = $derived(unseen || mailbox !== null || words !== null);

  function load() {
    const query = { unseen, mailbox, search: words, offset: from, limit: to - from };
    listed.load(async () => ({ ...(await ask({ type: 'mail', query })), offset: query.offset }));
  }

  $effect(() => {
    void revision;
    load();
  });

  // Other mail is listed now, so the place in the old list means nothing.
  $effect(() => {
    void [unseen, mailbox, words];
    const scroller = section.parentElement;
    if (scroller && scroller.scrollTop > 0)
      scroller.scrollTop = Math.min(scroller.scrollTop, section.offsetTop);
  });

  function markAllSeen() {
    focusPageTitle();
    attempt(ask({ type: 'mark_all_seen', through_id: snapshot.newest_id }));
  }

  function showAll() {
    [search, unseen, chosen] = ['', false, null];
    focusPageTitle();
  }
</script>

<section bind:this={section} aria-label={t('panel-mail')} data-test="tells">
  {#if isFiltered || listed.value?.total}
    <MailFilters
      mailboxes={snapshot.mailboxes}
      bind:search
      bind:unseen
      bind:mailbox={() => mailbox, (address) => (chosen = address)}
    >
      {#if snapshot.verdict.unseen > 0}
        <button class="link" data-test="mark-all-seen" onclick={markAllSeen}>
          {t('panel-mark-all-seen')}
        </button>
      {/if}
    </MailFilters>
  {/if}
  <p class="spoken-only" aria-live="polite" data-test="matches">
    {#if isFiltered && listed.value}{t('panel-matches', { count: listed.value.total })}{/if}
  </p>

  {#if listed.error}
    <div class="padded">
      <Callout tone="bad" test="tells-error">
        <p>{listed.error}</p>
        {#snippet action()}<button class="link" onclick={load}>{t('panel-try-again')}</button>{/snippet}
      </Callout>
    </div>
  {:else if listed.value?.total}
    <MailList {...listed.value} {snapshot} bind:onScreen />
  {:else if listed.value && isFiltered}
    <div class="empty stack muted" data-test="no-match">
      <Glyph name="search" size={2} />
      <p>{t('panel-no-match')}</p>
      <button class="link" data-test="show-all" onclick={showAll}>{t('panel-show-all')}</button>
    </div>
  {:else if listed.value}
    <div class="empty stack muted" data-test="tells-empty">
      <Glyph name="mail" size={2} />
      <p>{t('panel-no-mail-yet')}</p>
    </div>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
  }
  .empty {
    align-items: center;
    gap: 0.25rem;
    margin: auto;
    padding: 0.75rem 2rem;
    text-align: center;
  }
</style>
