<script lang="ts">
  import Callout from '../controls/Callout.svelte';
  import Glyph from '../controls/Glyph.svelte';
  import type { Found } from '../generated';
  import { pathEnd } from '../lib/format';

  let {
    found,
    isWatched,
    onadd,
  }: { found: Found; isWatched: boolean; onadd: (path: string, address: string) => Promise<void> } = $props();

  let typed = $state('');
  let refusal = $state<string>();
  let isAdding = false;

  async function add(address: string) {
    if (isAdding) return;
    isAdding = true;
    refusal = undefined;
    await onadd(found.path, address).catch((reason) => (refusal = String(reason)));
    isAdding = false;
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    add(typed.trim());
  }
</script>

{#snippet identity(glyph: 'mail' | 'lock', title: string)}
  <span class="badge"><Glyph name={glyph} /></span>
  <span class="grow">
    <strong>{title}</strong>
    <bdi class="clip muted small" title={found.path}>{pathEnd(found.path)}</bdi>
  </span>
{/snippet}

<div>
  {#if found.address !== null}
    {const address = $derived(found.address)}
    <button class="row-button" data-test="found" data-address={address} onclick={() => add(address)}>
      {@render identity('mail', address)}
      <span class="verb">{isWatched ? 'Update' : 'Watch'}</span>
    </button>
  {:else}
    <form class="padded stack" data-test="found-locked" {onsubmit}>
      <div class="identity">{@render identity('lock', 'A coin locked with a password')}</div>
      <p class="muted small">
        Tellwatch can’t read it. With its address, it can still show whether the beacons answer, and announce
        mail that QMail receives.
      </p>
      <div class="cluster">
        <input
          class="field grow"
          aria-label="The mailbox’s address"
          placeholder="Address, such as 51.254@bit"
          required
          autocapitalize="off"
          spellcheck="false"
          data-test="locked-address"
          bind:value={typed}
        />
        <button class="button primary" data-test="locked-add">Watch</button>
      </div>
    </form>
  {/if}
  {#if refusal}
    <div class="padded"><Callout tone="bad" test="add-error" role="alert"><p>{refusal}</p></Callout></div>
  {/if}
</div>

<style>
  .identity {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  .badge {
    padding: 0.5rem;
    border-radius: 50%;
    background: var(--accent-tint);
    color: var(--accent);
  }
  .verb {
    padding: 0.3125rem 0.6875rem;
    border-radius: 0.4375rem;
    background: var(--accent-solid);
    color: #fff;
    font-weight: 600;
  }
  @media (max-width: 18em) {
    .badge {
      display: none;
    }
  }
</style>
