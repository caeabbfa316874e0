<script lang="ts">
  import { attempt, clearFeedback, feedback } from '../lib/feedback.svelte';
  import { focusPageTitle } from '../lib/focus';
  import { t } from '../words';
  import Glyph from './Glyph.svelte';
  import IconButton from './IconButton.svelte';

  function dismiss() {
    clearFeedback();
    focusPageTitle();
  }

  function undo() {
    if (feedback.undo) attempt(feedback.undo());
    clearFeedback();
  }

  function onkeydown(event: KeyboardEvent) {
    const isUndo = event.key === 'z' && (event.ctrlKey || event.metaKey);
    if (isUndo && feedback.undo && !(event.target instanceof HTMLInputElement)) undo();
  }
</script>

<svelte:window {onkeydown} />

<div role="status">
  {#if feedback.message}
    <p class={{ failed: feedback.failed }} data-test={feedback.failed ? 'toast-error' : 'toast'}>
      <Glyph name={feedback.failed ? 'failed' : 'check'} />
      <span class="grow">{feedback.message}</span>
      {#if feedback.undo}
        <button
          class="link"
          aria-keyshortcuts="Control+Z"
          data-test="undo"
          onclick={() => (undo(), focusPageTitle())}
        >
          {t('panel-undo')}
        </button>
      {/if}
      {#if feedback.failed}<IconButton glyph="close" label={t('panel-dismiss')} onclick={dismiss} />{/if}
    </p>
  {/if}
</div>

<style>
  div {
    position: fixed;
    z-index: 2;
    inset: auto 0.75rem 3.5rem;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }
  p {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-width: 0;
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
