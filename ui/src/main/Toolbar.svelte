<script lang="ts">
  import { ask } from '../backend';
  import Glyph from '../controls/Glyph.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import { attempt } from '../lib/feedback.svelte';
  import SnoozeMenu from './SnoozeMenu.svelte';

  let { snoozed, onsettings }: { snoozed: boolean; onsettings: () => void } = $props();

  const checkNow = () => attempt(ask({ type: 'check_now' }), 'Asking every beacon now');
  const copyReport = () => attempt(ask({ type: 'copy_report' }), 'Report copied. It is safe to share.');
</script>

<footer class="cluster">
  <button class="button plain" data-test="check-now" onclick={checkNow}>
    <Glyph name="refresh" />Check now
  </button>
  <SnoozeMenu {snoozed} />
  <button class="button plain" data-test="copy-report" onclick={copyReport}>
    <Glyph name="copy" />Copy report
  </button>
  <span><IconButton glyph="settings" label="Settings" data-test="settings" onclick={onsettings} /></span>
</footer>

<style>
  footer {
    position: relative;
    gap: 0 0.125rem;
    padding: 0.3125rem 0.5rem;
    border-top: 1px solid var(--line);
    background: var(--card);
    font-size: 0.75rem;
  }
  span {
    display: flex;
    margin-left: auto;
  }
  /* With large text, the labels alone fit on two lines. */
  @media (max-width: 18em) {
    footer > :global(button svg) {
      display: none;
    }
  }
</style>
