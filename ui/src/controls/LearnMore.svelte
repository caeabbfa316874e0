<!-- Opens the manual at the entry for a warning or a fault. -->
<script lang="ts">
  import { openManual } from '../backend';
  import { attempt } from '../lib/feedback.svelte';
  import { t } from '../words';

  let { code }: { code: string } = $props();
</script>

<div>
  <button class="link" data-test="learn-more" onclick={() => attempt(openManual(code))}>
    {t('panel-learn-more')}
  </button>
</div>
