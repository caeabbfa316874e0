<!-- How far the last attempt to reach a beacon got. -->
<script lang="ts">
  import Track from '../controls/Track.svelte';
  import type { Stage, Step } from '../generated';
  import { t } from '../words';

  const stages: Record<Stage, string> = {
    name: 'panel-step-name',
    connection: 'panel-step-connection',
    answer: 'panel-step-answer',
    key: 'panel-step-key',
    mail_watch: 'panel-step-mail',
  };

  let { steps }: { steps: Step[] } = $props();
</script>

<Track
  label={t('panel-steps')}
  steps={steps.map(({ stage, outcome }) => ({ id: stage, label: t(stages[stage]), outcome }))}
/>
