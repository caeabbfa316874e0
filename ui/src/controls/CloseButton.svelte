<script lang="ts">
  import { closeWindow } from '../backend';
  import { attempt } from '../lib/feedback.svelte';
  import { session } from '../lib/session.svelte';
  import { t } from '../words';
  import IconButton from './IconButton.svelte';
</script>

{#if session.shell?.popover}
  <IconButton
    glyph="close"
    label={t('panel-close')}
    data-test="close"
    onclick={() => attempt(closeWindow())}
  />
{/if}
