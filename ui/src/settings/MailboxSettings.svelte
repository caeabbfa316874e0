<script lang="ts">
  import { ask, editMailbox } from '../backend';
  import Switch from '../controls/Switch.svelte';
  import type { MailboxView } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import { focusPageTitle, takeFocus } from '../lib/focus';
  import { FETCHING_RISK } from '../mailbox/fetching';

  let { mailbox }: { mailbox: MailboxView } = $props();

  let isConfirming = $state(false);
  let removeButton: HTMLElement;

  const { address } = $derived(mailbox);

  function keep() {
    isConfirming = false;
    removeButton.focus();
  }

  function onkeydowncapture(event: KeyboardEvent) {
    if (!isConfirming || event.key !== 'Escape') return;
    event.stopPropagation();
    keep();
  }

  async function remove() {
    if (await attempt(ask({ type: 'remove', mailbox: address }), `Removed ${address}`)) focusPageTitle();
  }
</script>

<svelte:window {onkeydowncapture} />

<div class="padded stack">
  <label class="cluster">
    Name
    <input
      class="field grow"
      dir="auto"
      maxlength="60"
      placeholder={address}
      data-test="mailbox-name"
      value={mailbox.name ?? ''}
      onchange={({ currentTarget }) =>
        attempt(editMailbox(address, { name: currentTarget.value.trim() }), 'Name saved')}
    />
  </label>
  <p class="muted small selectable">
    The keys for {address} are read from <bdi>{mailbox.source}</bdi>.
    {#if mailbox.beside_client}Names and subjects come from QMail.{/if}
  </p>
</div>
<Switch
  label="Pause watching"
  test="pause"
  checked={mailbox.paused}
  onchange={(paused) => attempt(editMailbox(address, { paused }))}
/>
<Switch
  label="Check for mail on older beacons"
  hint={FETCHING_RISK}
  test="legacy-fetch"
  checked={mailbox.legacy_fetch}
  onchange={(legacy_fetch) => attempt(editMailbox(address, { legacy_fetch }))}
/>
<div>
  <button
    bind:this={removeButton}
    class="row-button link toned"
    data-tone="bad"
    aria-expanded={isConfirming}
    data-test="remove"
    onclick={() => (isConfirming = !isConfirming)}
  >
    Remove this mailbox…
  </button>
  {#if isConfirming}
    <div class="padded stack">
      <p>Stop watching {address}? Your mail and your coin stay as they are.</p>
      <div class="cluster">
        <button class="button" data-test="remove-cancel" onclick={keep} {@attach takeFocus}>Keep</button>
        <button class="button danger" data-test="remove-confirm" onclick={remove}>Remove</button>
      </div>
    </div>
  {/if}
</div>
