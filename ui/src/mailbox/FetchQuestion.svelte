<script lang="ts">
  import { editMailbox } from '../backend';
  import Callout from '../controls/Callout.svelte';
  import { attempt } from '../lib/feedback.svelte';
  import { focusPageTitle } from '../lib/focus';
  import { FETCHING_RISK } from './fetching';

  let { mailbox, onanswer }: { mailbox: string; onanswer: () => void } = $props();

  async function answer(legacy_fetch: boolean) {
    if (!(await attempt(editMailbox(mailbox, { legacy_fetch })))) return;
    focusPageTitle();
    onanswer();
  }
</script>

<Callout tone="info" test="fetch-question">
  <p><strong>May Tellwatch check for new mail?</strong><br />{FETCHING_RISK}</p>
  <div class="cluster">
    <button class="button primary" data-test="fetch-yes" onclick={() => answer(true)}>
      Yes, watch for mail
    </button>
    <button class="button" data-test="fetch-no" onclick={() => answer(false)}>No</button>
  </div>
</Callout>
