<script lang="ts">
  import Callout from '../controls/Callout.svelte';
  import { session } from '../lib/session.svelte';
  import { pathEnd, t } from '../words';
  import type { Candidate } from './search.svelte';

  interface Props {
    candidate: Candidate;
    /** A name is of use only among several mailboxes. */
    asksName: boolean;
    onchoose: (isChosen: boolean) => void;
  }

  let { candidate, asksName, onchoose }: Props = $props();

  const { address, path, locked, beside_client } = $derived(candidate.found);
  const isSetUp = $derived(session.mailbox(address) !== undefined);
  /** No mail would ever be noticed: the coin cannot be read, and no QMail beside it tells of mail. */
  const isUseless = $derived(locked && !beside_client);
</script>

<div class="padded stack" data-test={address ? 'found' : locked ? 'found-locked' : 'found-renamed'}>
  <label class="identity">
    <input
      type="checkbox"
      data-test="choose"
      disabled={isUseless}
      bind:checked={() => candidate.isChosen, onchoose}
    />
    <span class="grow">
      <strong>{address ?? (locked ? t('panel-locked') : t('panel-renamed'))}</strong>
      <bdi class="clip muted small" title={path}>{pathEnd(path)}</bdi>
    </span>
    {#if isSetUp}<span class="tag" data-tone="idle">{t('panel-set-up-already')}</span>{/if}
  </label>
  {#if isUseless}
    <Callout tone="warn" test="unusable"><p>{t('panel-locked-alone')}</p></Callout>
  {:else if address === null}
    <p class="muted small">{locked ? t('panel-locked-hint') : t('panel-renamed-hint')}</p>
    <label class="stack">
      {t('panel-mailbox-address')}
      <input
        class="field"
        placeholder={t('panel-address-example', { address: '51.254@bit' })}
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        data-test="typed-address"
        bind:value={candidate.typed}
        oninput={({ currentTarget }) => onchoose(currentTarget.value.trim() !== '')}
      />
    </label>
  {/if}
  {#if asksName && candidate.isChosen && !isSetUp}
    <input
      class="field"
      dir="auto"
      maxlength="60"
      aria-label={t('panel-name')}
      placeholder={t('panel-name-example')}
      autocomplete="off"
      data-test="draft-name"
      bind:value={candidate.name}
    />
  {/if}
  {#if candidate.refusal}<Callout tone="bad" test="add-error" role="alert">
      <p>{candidate.refusal}</p>
    </Callout>{/if}
</div>

<style>
  .identity {
    display: flex;
    align-items: center;
    gap: 0.625rem;
    cursor: pointer;
  }
  label.stack {
    gap: 0.25rem;
  }
</style>
