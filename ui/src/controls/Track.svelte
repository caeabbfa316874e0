<!-- Steps from left to right, each with how it went. -->
<script lang="ts" module>
  import type { StepOutcome } from '../generated';

  /** The `current` step is the one that is being waited for. */
  export type Outcome = StepOutcome | 'current';
</script>

<script lang="ts">
  import { t } from '../words';
  import Glyph from './Glyph.svelte';

  let { label, steps }: { label: string; steps: { id: string; label: string; outcome: Outcome }[] } =
    $props();

  const outcomes = {
    passed: { glyph: 'ok', tone: 'good', message: 'panel-step-passed' },
    failed: { glyph: 'failed', tone: 'bad', message: 'panel-step-failed' },
    current: { glyph: 'pending', tone: 'info', message: 'panel-step-current' },
    not_reached: { glyph: 'skipped', tone: 'idle', message: 'panel-step-not-reached' },
  } as const;
</script>

<ol aria-label={label} data-test="steps">
  {#each steps as { id, label, outcome } (id)}
    {const { glyph, tone, message } = $derived(outcomes[outcome])}
    <li data-tone={tone} data-test="step-{id}" data-outcome={outcome} title={t(message)}>
      <span class="toned"><Glyph name={glyph} /></span>
      {label} <span class="spoken-only">{t(message)}</span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem 0;
    margin-top: 0.25rem;
  }
  li {
    position: relative;
    display: flex;
    flex: 1 0 3.75rem;
    flex-direction: column;
    align-items: center;
    gap: 0.125rem;
    color: var(--muted);
    font-size: 0.6875rem;
    text-align: center;
  }
  li + li::before {
    content: '';
    position: absolute;
    top: 0.5rem;
    right: calc(50% + 0.75rem);
    width: calc(100% - 1.5rem);
    border-top: 1px solid var(--line);
  }
  [data-outcome='failed'] {
    color: var(--bad);
    font-weight: 600;
  }
  [data-outcome='current'] {
    color: var(--accent);
    font-weight: 600;
  }
  @media (max-width: 22em) {
    li + li::before {
      display: none;
    }
  }
</style>
