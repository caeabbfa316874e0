<script lang="ts">
  import Page from '../controls/Page.svelte';
  import type { Snapshot } from '../generated';
  import { notesOf } from '../remedies/notes';
  import Notes from '../remedies/Notes.svelte';
  import { t } from '../words';
  import { asidesOf } from './asides';
  import Asides from './Asides.svelte';

  let { snapshot }: { snapshot: Snapshot } = $props();

  const notes = $derived(notesOf(snapshot.notices, snapshot.mailboxes));
  const asides = $derived(asidesOf(snapshot));
</script>

<Page name="notes" title={snapshot.verdict.needs_action ? t('panel-notes-action') : t('panel-notes')}>
  <Notes {notes} />
  <Asides {asides} />
  <!-- It stays open, since one note often gives way to another a moment later. -->
  {#if notes.length + asides.length === 0}
    <p class="muted" role="status" data-test="no-notes">{t('panel-notes-none')}</p>
  {/if}
</Page>
