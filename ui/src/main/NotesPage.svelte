<script lang="ts">
  import Page from '../controls/Page.svelte';
  import type { Snapshot } from '../generated';
  import { notesOf } from '../remedies/notes';
  import Notes from '../remedies/Notes.svelte';
  import { t } from '../words';
  import { asidesOf } from './asides';
  import Asides from './Asides.svelte';

  let { snapshot, onempty }: { snapshot: Snapshot; onempty: () => void } = $props();

  const notes = $derived(notesOf(snapshot.notices, snapshot.mailboxes));
  const asides = $derived(asidesOf(snapshot));

  $effect(() => {
    if (notes.length + asides.length === 0) onempty();
  });
</script>

<Page name="notes" title={t('panel-notes')}>
  <Notes {notes} />
  <Asides {asides} />
</Page>
