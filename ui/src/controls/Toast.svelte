<script lang="ts">
  import { attempt, outcome, undoable } from '../lib/feedback.svelte';
  import { focusPageTitle } from '../lib/focus';
  import { t } from '../words';
  import Glyph from './Glyph.svelte';
  import IconButton from './IconButton.svelte';

  function dismiss() {
    outcome.set(undefined);
    focusPageTitle();
  }

  function undo() {
    if (undoable.value) attempt(undoable.value.undo());
    undoable.set(undefined);
  }

  function onkeydown(event: KeyboardEvent) {
    const isUndo = event.key === 'z' && (event.ctrlKey || event.metaKey);
    if (isUndo && !(event.target instanceof HTMLInputElement)) undo();
  }
</script>

<svelte:window {onkeydown} />

<div role="status">
  {#if outcome.value}
    {const { message, failed } = $derived(outcome.value)}
    <p class={{ failed }} data-test={failed ? 'toast-error' : 'toast'}>
      <Glyph name={failed ? 'failed' : 'check'} />
      <span class="grow">{message}</span>
      {#if failed}<IconButton glyph="close" label={t('panel-dismiss')} onclick={dismiss} />{/if}
    </p>
  {/if}
  {#if undoable.value}
    <p data-test="toast">
      <Glyph name="check" />
      <span class="grow">{undoable.value.message}</span>
      <button
        class="link"
        aria-keyshortcuts="Control+Z"
        data-test="undo"
        onclick={() => (undo(), focusPageTitle())}
      >
        {t('panel-undo')}
      </button>
    </p>
  {/if}
</div>

<style>
  div {
    position: fixed;
    z-index: 2;
    inset: auto 0.75rem 3.5rem;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.375rem;
    pointer-events: none;
  }
  p {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    max-width: 100%;
    padding: 0.5rem 0.75rem;
    border-radius: 0.625rem;
    background: var(--text);
    box-shadow: var(--shadow);
    color: var(--page);
  }
  .link {
    --accent: var(--page);
    margin: -0.25rem 0 -0.25rem 0.25rem;
    text-decoration: underline;
    pointer-events: auto;
  }
  .failed {
    --accent: #fff;
    background: var(--bad-solid);
    color: #fff;
    pointer-events: auto;
  }
</style>
