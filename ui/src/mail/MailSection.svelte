<script lang="ts">
  import { ask, mailQuery, opening } from '../backend';
  import Callout from '../controls/Callout.svelte';
  import Glyph from '../controls/Glyph.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import type { MailPage, MailQuery, Snapshot } from '../generated';
  import { focusPageTitle } from '../lib/focus';
  import { navigation } from '../lib/navigation.svelte';
  import { Remote } from '../lib/remote.svelte';
  import { session } from '../lib/session.svelte';
  import { t } from '../words';
  import { BATCH, rowsToFetch, type Range } from './listing';
  import MailFilters from './MailFilters.svelte';
  import MailList from './MailList.svelte';
  import { markFoundSeen } from './marks';

  /** A page, with what was asked for and the newest mail at that time: an action hits no more than it shows. */
  type Listed = MailPage & { query: MailQuery; newestId: number };

  let { snapshot, chosen = $bindable() }: { snapshot: Snapshot; chosen: string | null } = $props();

  let search = $state('');
  let unseen = $state(false);
  let onScreen = $state.raw<Range>({ from: 0, to: BATCH / 4 });
  let section: HTMLElement;

  const listed = new Remote<Listed>();
  if (opening?.mail && session.visit === 0) {
    listed.value = { ...opening.mail, query: mailQuery({}), newestId: opening.snapshot?.newest_id ?? 0 };
  }

  // Each is a plain value, so that an unrelated snapshot or a short scroll fetches nothing.
  const mailbox = $derived(session.mailbox(chosen)?.address ?? null);
  const words = $derived(search.trim() || null);
  const { from, to } = $derived(rowsToFetch(onScreen));
  const revision = $derived(snapshot.tells_revision);
  const newestId = $derived(snapshot.newest_id);
  const isFiltered = $derived(unseen || mailbox !== null || words !== null);
  // New mail comes first, so the top row tells.
  const hasUnseen = $derived(
    listed.value?.query.offset ? snapshot.verdict.unseen > 0 : listed.value?.mail[0]?.unseen,
  );

  function load() {
    const asked = {
      query: mailQuery({ unseen, mailbox, search: words, offset: from, limit: to - from }),
      newestId,
    };
    listed.load(async () => ({ ...(await ask({ type: 'mail', query: asked.query })), ...asked }));
  }

  $effect(() => {
    void revision;
    load();
  });

  // Other mail is listed now, so the place in the old list means nothing.
  $effect(() => {
    void [unseen, mailbox, words];
    section.scrollTop = 0;
  });

  function markAllSeen() {
    focusPageTitle();
    if (listed.value) markFoundSeen(listed.value.query, listed.value.newestId);
  }

  function showAll() {
    [search, unseen, chosen] = ['', false, null];
    focusPageTitle();
  }
</script>

{#snippet expecting()}
  <button class="link" data-test="expecting" onclick={() => navigation.open({ page: 'missing' })}>
    {t('panel-missing')}
  </button>
{/snippet}

<section bind:this={section} aria-label={t('panel-mail')} data-test="tells">
  {#if isFiltered || listed.value?.total}
    <MailFilters
      mailboxes={snapshot.mailboxes}
      matches={listed.value?.query.search ? listed.value.total : undefined}
      bind:search
      bind:unseen
      bind:mailbox={() => mailbox, (address) => (chosen = address)}
    >
      {const label = $derived(
        (mailbox ?? words) === null ? t('panel-mark-all-seen') : t('panel-mark-these-seen'),
      )}
      <!-- Beside the choice of mailbox there is no room for the words. -->
      {#if hasUnseen && snapshot.mailboxes.length > 1}
        <IconButton glyph="check-all" {label} data-test="mark-all-seen" onclick={markAllSeen} />
      {:else if hasUnseen}
        <button class="link" data-test="mark-all-seen" onclick={markAllSeen}>{label}</button>
      {/if}
    </MailFilters>
  {/if}

  {#if listed.error}
    <div class="padded">
      <Callout tone="bad" test="tells-error">
        <p>{listed.error}</p>
        {#snippet action()}<button class="link" onclick={load}>{t('panel-try-again')}</button>{/snippet}
      </Callout>
    </div>
  {:else if listed.value?.total}
    {const { mail, total, query } = $derived(listed.value)}
    <MailList {mail} {total} offset={query.offset} {snapshot} bind:onScreen />
  {:else if listed.value && isFiltered}
    <div class="empty stack muted" data-test="no-match">
      <Glyph name="search" size={2} />
      <p>{t('panel-no-match')}</p>
      <button class="link" data-test="show-all" onclick={showAll}>{t('panel-show-all')}</button>
      {@render expecting()}
    </div>
  {:else if listed.value}
    <div class="empty stack muted" data-test="tells-empty">
      <Glyph name="mail" size={2} />
      <p>{t('panel-no-mail-yet')}</p>
      {@render expecting()}
    </div>
  {/if}
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex: 1 0 50vh;
    flex-direction: column;
    min-height: 0;
    overflow-y: auto;
    /* The list keeps its own place when mail arrives. */
    overflow-anchor: none;
    scroll-padding-top: 4.5rem;
  }
  .empty {
    align-items: center;
    gap: 0.25rem;
    margin: auto;
    padding: 0.75rem 2rem;
    text-align: center;
  }
</style>
