<script lang="ts">
  import { ask } from '../backend';
  import { attempt } from '../lib/feedback.svelte';
  import { t } from '../words';
  import LinkRow from './LinkRow.svelte';

  const copy = () => attempt(ask({ type: 'copy_report' }), t('panel-report-copied'));
</script>

<LinkRow label={t('panel-copy-report')} test="copy-report" onclick={copy} />
