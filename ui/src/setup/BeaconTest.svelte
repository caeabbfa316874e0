<script lang="ts">
  import { onMount } from 'svelte';
  import type { Shell } from '../backend';
  import Diagnosis from '../beacon/Diagnosis.svelte';
  import Page from '../controls/Page.svelte';
  import Section from '../controls/Section.svelte';
  import type { Snapshot } from '../generated';
  import { focusPageTitle } from '../lib/focus';
  import { session } from '../lib/session.svelte';
  import FetchQuestion from '../mailbox/FetchQuestion.svelte';
  import FolderRequest from '../mailbox/FolderRequest.svelte';

  let { address, snapshot, shell }: { address: string; snapshot: Snapshot; shell: Shell } = $props();

  let isAnswered = $state(false);
  let startAtLogin = $derived(shell.start_at_login);

  const mailbox = $derived(snapshot.mailboxes.find((candidate) => candidate.address === address));
  const beacons = $derived(mailbox?.beacons ?? []);

  onMount(focusPageTitle);

  async function finish() {
    // A failure is shown on the main page, and must not hold the user here.
    if (startAtLogin !== shell.start_at_login) await session.startAtLogin(startAtLogin);
    session.route = { page: 'main' };
  }
</script>

<Page name="test" title="Added {address}" onback={undefined}>
  <p class="caption">
    Beacons are the servers that tell you of new mail. You can leave this page at any time: Tellwatch keeps
    trying them.
  </p>
  <Section title="Your beacons, tested live">
    {#each beacons as beacon (beacon.raida)}
      <Diagnosis {beacon} brief />
    {:else}
      <p class="padded muted">{mailbox?.paused ? 'This mailbox is paused.' : 'Starting the test…'}</p>
    {/each}
  </Section>
  <div class="stack" aria-live="polite">
    {#if !isAnswered && beacons.some((beacon) => beacon.needs_agreement)}
      <FetchQuestion mailbox={address} onanswer={() => (isAnswered = true)} />
    {/if}
    {#if mailbox?.needs_folder}<FolderRequest mailbox={address} />{/if}
  </div>

  {#snippet footer()}
    <label class="cluster">
      <input
        type="checkbox"
        data-test="start-at-login"
        disabled={snapshot.demo}
        bind:checked={startAtLogin}
      />
      Start at login
    </label>
    <button class="button primary" data-test="done" onclick={finish}>Done</button>
  {/snippet}
</Page>

<style>
  input {
    width: 1rem;
    height: 1rem;
    margin: 0;
    accent-color: var(--accent-solid);
  }
  button {
    min-width: 5rem;
  }
</style>
