<script lang="ts">
  import Callout from '../controls/Callout.svelte';
  import FieldForm from '../controls/FieldForm.svelte';
  import Glyph from '../controls/Glyph.svelte';
  import type { Found } from '../generated';
  import { pathEnd, t } from '../words';

  interface Props {
    found: Found;
    isWatched: boolean;
    onadd: (found: Found, address: string) => Promise<void>;
  }

  let { found, isWatched, onadd }: Props = $props();

  let refusal = $state<string>();
  let isAdding = false;

  async function add(address: string) {
    if (isAdding) return;
    isAdding = true;
    refusal = undefined;
    await onadd(found, address).catch((reason) => (refusal = String(reason)));
    isAdding = false;
  }
</script>

{#snippet identity(glyph: 'mail' | 'lock' | 'file', title: string)}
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
      <span class="verb">{isWatched ? t('panel-update') : t('panel-watch')}</span>
    </button>
    {#if refusal}
      <div class="padded"><Callout tone="bad" test="add-error" role="alert"><p>{refusal}</p></Callout></div>
    {/if}
  {:else}
    <div class="padded stack" data-test={found.locked ? 'found-locked' : 'found-renamed'}>
      <div class="identity">
        {@render identity(
          found.locked ? 'lock' : 'file',
          found.locked ? t('panel-locked') : t('panel-renamed'),
        )}
      </div>
      <p class="muted small">{found.locked ? t('panel-locked-hint') : t('panel-renamed-hint')}</p>
      <FieldForm
        label={t('panel-mailbox-address')}
        placeholder={t('panel-address-example', { address: '51.254@bit' })}
        action={t('panel-watch')}
        test="typed-address"
        onsubmit={(address) => onadd(found, address)}
      />
    </div>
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
