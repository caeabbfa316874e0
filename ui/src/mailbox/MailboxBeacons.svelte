<script lang="ts">
  import { editMailbox } from '../backend';
  import BeaconRow from '../beacon/BeaconRow.svelte';
  import type { MailboxView } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import { focusPageTitle } from '../lib/focus';
  import type { Route } from '../lib/session.svelte';
  import FetchQuestion from './FetchQuestion.svelte';
  import FolderRequest from './FolderRequest.svelte';

  let { mailbox, onopen }: { mailbox: MailboxView; onopen: (route: Route) => void } = $props();

  let isAsking = $state(false);

  async function resume() {
    if (await attempt(editMailbox(mailbox.address, { paused: false }))) focusPageTitle();
  }
</script>

<div class="divided">
  {#if mailbox.paused}
    <p class="padded cluster spread">
      <span class="muted">This mailbox is paused.</span>
      <button class="button" data-test="unpause" onclick={resume}>Resume watching</button>
    </p>
  {:else}
    {#each mailbox.beacons as beacon (beacon.raida)}
      <BeaconRow
        mailbox={mailbox.address}
        {beacon}
        onopen={() => onopen({ page: 'beacon', mailbox: mailbox.address, raida: beacon.raida })}
      />
    {/each}
    {#if mailbox.needs_folder}
      <div class="prompt"><FolderRequest mailbox={mailbox.address} /></div>
    {/if}
    {#if mailbox.beacons.some((beacon) => beacon.needs_agreement)}
      <div>
        <button
          class="row-button link"
          aria-expanded={isAsking}
          data-test="fetch-offer"
          onclick={() => (isAsking = !isAsking)}
        >
          Turn on mail watching…
        </button>
        {#if isAsking}
          <div class="prompt">
            <FetchQuestion mailbox={mailbox.address} onanswer={() => (isAsking = false)} />
          </div>
        {/if}
      </div>
    {/if}
  {/if}
</div>

<style>
  .prompt {
    padding: 0.375rem;
  }
</style>
