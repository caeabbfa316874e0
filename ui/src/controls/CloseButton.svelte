<script lang="ts">
  import { closeWindow } from '../backend';
  import { attempt } from '../lib/feedback.svelte';
  import { session } from '../lib/session.svelte';
  import IconButton from './IconButton.svelte';
</script>

{#if session.shell?.popover}
  <IconButton glyph="close" label="Close" data-test="close" onclick={() => attempt(closeWindow())} />
{/if}
