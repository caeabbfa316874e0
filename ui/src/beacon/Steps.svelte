<script lang="ts">
  import Glyph from '../controls/Glyph.svelte';
  import type { Step } from '../generated';

  let { steps }: { steps: Step[] } = $props();

  const stageWords = {
    name: 'Name',
    connection: 'Connection',
    answer: 'Answer',
    key: 'Key',
    mail_watch: 'Mail watch',
  };
  const outcomes = {
    passed: { glyph: 'ok', tone: 'good', words: 'passed' },
    failed: { glyph: 'failed', tone: 'bad', words: 'failed' },
    not_reached: { glyph: 'skipped', tone: 'idle', words: 'not reached' },
  } as const;
</script>

<ol aria-label="How far the last attempt got" data-test="steps">
  {#each steps as { stage, outcome } (stage)}
    {const { glyph, tone, words } = $derived(outcomes[outcome])}
    <li data-tone={tone} data-test="step-{stage}" data-outcome={outcome} title={words}>
      <span class="toned"><Glyph name={glyph} /></span>
      {stageWords[stage]}<span class="spoken-only">: {words}</span>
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
    flex: 1 0 3.875rem;
    flex-direction: column;
    align-items: center;
    gap: 0.125rem;
    color: var(--muted);
    font-size: 0.6875rem;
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
  @media (max-width: 22em) {
    li + li::before {
      display: none;
    }
  }
</style>
