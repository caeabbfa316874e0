<!-- How far a mail has got. -->
<script lang="ts">
  import Track from '../controls/Track.svelte';
  import type { MailProgress } from '../generated';
  import { t } from '../words';

  const stages: [MailProgress, string][] = [
    ['announced', 'panel-progress-announced'],
    ['collected', 'panel-progress-collected'],
    ['downloaded', 'panel-progress-downloaded'],
    ['read', 'panel-progress-read'],
  ];

  let { progress }: { progress: MailProgress } = $props();

  const reached = $derived(stages.findIndex(([stage]) => stage === progress));
</script>

<Track
  label={t('panel-progress')}
  steps={stages.map(([id, message], place) => ({
    id,
    label: t(message),
    outcome: place <= reached ? 'passed' : 'not_reached',
  }))}
/>
