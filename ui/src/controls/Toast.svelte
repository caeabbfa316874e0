<script lang="ts">
  import { clearFeedback, feedback } from '../lib/feedback.svelte';
  import { focusPageTitle } from '../lib/focus';
  import { t } from '../words';
  import Glyph from './Glyph.svelte';
  import IconButton from './IconButton.svelte';

  function dismiss() {
    clearFeedback();
    focusPageTitle();
  }
</script>

<div role="status">
  {#if feedback.message}
    <p class={{ failed: feedback.failed }} data-test={feedback.failed ? 'toast-error' : 'toast'}>
      <Glyph name={feedback.failed ? 'failed' : 'check'} />
      <span class="grow">{feedback.message}</span>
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
  .failed {
    --accent: #fff;
    background: var(--bad-solid);
    color: #fff;
    pointer-events: auto;
  }
</style>
