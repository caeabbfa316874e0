<!-- What was chosen is worse than the source that the mailbox has. -->
<script lang="ts">
  import Callout from '../controls/Callout.svelte';
  import Page from '../controls/Page.svelte';
  import { t } from '../words';

  interface Props {
    address: string;
    reason: string;
    onback: () => void;
    onkeep: () => void;
    onreplace: () => void;
  }

  let { address, reason, onback, onkeep, onreplace }: Props = $props();
</script>

<Page name="kept" title={t('panel-kept-title', { address })} {onback}>
  <Callout tone="info" test="kept"><p class="selectable">{reason}</p></Callout>
  <p>{t('panel-kept-hint')}</p>

  {#snippet footer()}
    <button class="button" data-test="replace-source" onclick={onreplace}>{t('panel-kept-replace')}</button>
    <button class="button primary" data-test="keep-source" onclick={onkeep}>{t('panel-kept-keep')}</button>
  {/snippet}
</Page>
