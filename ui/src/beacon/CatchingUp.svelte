<script lang="ts">
  import type { Progress } from '../generated';
  import { t } from '../words';

  let { progress }: { progress: Progress | null } = $props();
</script>

<!-- A beacon without Status gives no total. -->
{#if progress && progress.total > 0}
  <label class="cluster muted small" data-test="catching-up">
    {t('panel-catching-up', { done: progress.done, total: progress.total })}
    <progress value={progress.done} max={progress.total}></progress>
  </label>
{/if}

<style>
  progress {
    flex: 1 1 4rem;
    width: 0;
    height: 0.3125rem;
    overflow: hidden;
    border: 0;
    border-radius: 0.25rem;
    -webkit-appearance: none;
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: var(--line);
  }
  progress::-webkit-progress-value {
    background: var(--accent);
  }
</style>
