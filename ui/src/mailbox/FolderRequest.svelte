<script lang="ts">
  import { ask, choosePath } from '../backend';
  import Callout from '../controls/Callout.svelte';
  import { attempt } from '../lib/feedback.svelte';

  let { mailbox }: { mailbox: string } = $props();

  async function choose() {
    const path = await choosePath('folder');
    if (path !== null) await ask({ type: 'add', path, address: mailbox });
  }
</script>

<Callout tone="warn" test="needs-folder">
  <p>Show Tellwatch where QMail keeps its data, so that it can find this mailbox’s current keys.</p>
  <div>
    <button class="button" data-test="choose-data-folder" onclick={() => attempt(choose())}>
      Choose QMail’s data folder…
    </button>
  </div>
</Callout>
