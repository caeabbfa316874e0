<!-- All that there is to know besides mail, folded into one line. It gives the most serious, and counts the rest. -->
<script lang="ts">
  import Glyph from '../controls/Glyph.svelte';
  import ToneGlyph from '../controls/ToneGlyph.svelte';
  import type { Snapshot } from '../generated';
  import { navigation } from '../lib/navigation.svelte';
  import { notesOf, type Note } from '../remedies/notes';
  import { format, t } from '../words';
  import { asidesOf } from './asides';

  let { snapshot }: { snapshot: Snapshot } = $props();

  /** The headline already names a beacon's trouble. Where nothing is wrong, this gives the next step. */
  function inBrief({ title, tone, raidas, meaning, advice }: Note): string {
    if (title) return title;
    if (tone === 'info' && advice) return advice;
    return raidas.length ? t('panel-notes-beacons', { raida: format().list(raidas.map(String)) }) : meaning;
  }

  const [first, ...rest] = $derived([
    ...notesOf(snapshot.notices, snapshot.mailboxes).map((note) => ({
      tone: note.tone,
      text: inBrief(note),
    })),
    ...asidesOf(snapshot).map(({ text }) => ({ tone: 'idle' as const, text })),
  ]);
</script>

{#if first}
  <button
    class="row-button small"
    title={first.text}
    data-tone={first.tone}
    data-test="notes"
    onclick={() => navigation.open({ page: 'notes' })}
  >
    <ToneGlyph tone={first.tone} />
    <span class="clip grow">{first.text}</span>
    {#if rest.length}<span class="tag">{t('list-more', { count: rest.length })}</span>{/if}
    <span class="toned"><Glyph name="forward" size={0.75} /></span>
  </button>
{/if}

<style>
  button {
    flex: none;
    gap: 0.375rem;
    padding: 0.4375rem 0.625rem 0.4375rem 0.875rem;
    border-bottom: 1px solid var(--line);
    border-radius: 0;
    background: var(--tint);
    outline-offset: -2px;
  }
  .tag {
    background: var(--card);
  }
</style>
