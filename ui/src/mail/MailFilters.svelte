<script lang="ts">
  import type { Snippet } from 'svelte';
  import Glyph from '../controls/Glyph.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import Menu, { type Item } from '../controls/Menu.svelte';
  import type { MailboxView } from '../generated';
  import { takeFocus } from '../lib/focus';
  import { titleOf } from '../lib/mailbox';
  import { navigation } from '../lib/navigation.svelte';
  import { t } from '../words';

  interface Props {
    mailboxes: MailboxView[];
    /** How many mails the search has found. */
    matches: number | undefined;
    search: string;
    unseen: boolean;
    mailbox: string | null;
    /** Shown at the end of the row. */
    children: Snippet;
  }

  let {
    mailboxes,
    matches,
    search = $bindable(),
    unseen = $bindable(),
    mailbox = $bindable(),
    children,
  }: Props = $props();

  let isSearching = $state(false);
  let bar: HTMLElement;

  const owner = $derived(mailboxes.find(({ address }) => address === mailbox));

  function items(): Item[] {
    const item = (id: string, label: string, address: string | null) => ({
      id,
      label,
      checked: mailbox === address,
      choose: () => (mailbox = address),
    });
    const each = mailboxes.map((one, place) => item(`${place}`, titleOf(one), one.address));
    return [item('all', t('panel-all-mailboxes'), null), ...each];
  }

  function endSearch() {
    [isSearching, search] = [false, ''];
    bar.querySelector<HTMLElement>('[aria-expanded]:not([aria-haspopup])')?.focus();
  }

  function onkeydowncapture(event: KeyboardEvent) {
    if (navigation.layers.length || event.isComposing) return;
    if (event.key === 'f' && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      isSearching = true;
      bar.querySelector('input')?.focus();
    } else if (event.key === 'Escape' && event.target === bar.querySelector('input')) {
      event.stopPropagation();
      endSearch();
    }
  }
</script>

<svelte:window {onkeydowncapture} />

<div bind:this={bar} class="bar small" data-test="filters">
  <div class="cluster">
    <button class="chip" aria-pressed={!unseen} data-test="filter-all" onclick={() => (unseen = false)}>
      {t('panel-filter-all')}
    </button>
    <button class="chip" aria-pressed={unseen} data-test="filter-unseen" onclick={() => (unseen = true)}>
      {t('panel-filter-unseen')}
    </button>
    {#if mailboxes.length > 1}
      <Menu label={t('panel-mailboxes')} test="filter-mailbox" {items} class={['chip', { chosen: owner }]}>
        <bdi class="clip">{owner ? titleOf(owner) : t('panel-all-mailboxes')}</bdi>
        <Glyph name="down" size={0.75} />
      </Menu>
    {/if}
    <span class="end cluster">
      {@render children()}
      <IconButton
        glyph={isSearching ? 'close' : 'search'}
        label={isSearching ? t('panel-search-end') : t('panel-search')}
        aria-expanded={isSearching}
        data-test="find-mail"
        onclick={() => (isSearching ? endSearch() : (isSearching = true))}
      />
    </span>
  </div>
  {#if isSearching}
    <div class="search cluster">
      <input
        class="field grow"
        dir="auto"
        aria-label={t('panel-search')}
        placeholder={t('panel-search-hint')}
        autocomplete="off"
        spellcheck="false"
        data-test="search-mail"
        bind:value={search}
        {@attach takeFocus}
      />
      <p class="muted" role="status" data-test="matches">
        {#if matches !== undefined}{t('panel-matches', { count: matches })}{/if}
      </p>
    </div>
  {/if}
</div>

<style>
  .bar {
    position: sticky;
    z-index: 1;
    top: 0;
    flex: none;
    padding: 0.25rem 0.375rem 0.25rem 0.625rem;
    background: var(--card);
  }
  .cluster {
    gap: 0 0.125rem;
  }
  .end {
    justify-content: flex-end;
    gap: 0 0.25rem;
    margin-left: auto;
  }
  .bar :global(.chip) {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    max-width: 9rem;
    min-height: 1.5rem;
    padding: 0 0.5625rem;
    border-radius: 0.75rem;
    color: var(--muted);
    font-weight: 600;
  }
  .bar :global(.chip:hover) {
    color: var(--text);
  }
  .bar :global(.chip:is([aria-pressed='true'], .chosen)) {
    background: var(--accent-tint);
    color: var(--accent);
  }
  .search {
    column-gap: 0.375rem;
  }
  input {
    flex-basis: 8rem;
    margin: 0.125rem 0;
    font-size: 0.8125rem;
  }
</style>
