<!-- One line for each RAIDA while all is well. A line in trouble opens up. -->
<script lang="ts">
  import { editMailbox } from '../backend';
  import ToneGlyph from '../controls/ToneGlyph.svelte';
  import type { MailboxView } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import { focusPageTitle } from '../lib/focus';
  import { titleOf } from '../lib/mailbox';
  import { beaconTone, isTroubled } from '../lib/tone';
  import { t } from '../words';
  import Advice from './Advice.svelte';
  import BeaconLine from './BeaconLine.svelte';
  import { linesOf, sharesAdvice, type Line } from './lines';

  let { mailboxes }: { mailboxes: MailboxView[] } = $props();

  const lines = $derived(linesOf(mailboxes));
  const paused = $derived(mailboxes.filter((mailbox) => mailbox.paused));

  function opensUp({ beacon, mailboxes }: Line, next: Line | undefined): boolean {
    const isShared = next?.mailboxes[0] === mailboxes[0] && sharesAdvice(beacon, next.beacon);
    return isTroubled(beacon) && !isShared;
  }

  async function resume({ address }: MailboxView) {
    if (await attempt(editMailbox(address, { paused: false }))) focusPageTitle();
  }
</script>

<section aria-label={t('panel-beacons')} data-test="beacons">
  {#each lines as line, place (line.key)}
    {const { beacon } = $derived(line)}
    <div data-test="beacon-{beacon.raida}" data-state={beacon.state} data-tone={beaconTone(beacon)}>
      <BeaconLine {line} namesMailboxes={line.mailboxes.length < mailboxes.length - paused.length} />
      {#if opensUp(line, lines[place + 1])}
        <div class="advice stack small"><Advice mailbox={line.mailboxes[0]} {beacon} showsCaveats /></div>
      {/if}
    </div>
  {/each}
  {#each paused as mailbox (mailbox.address)}
    <p class="paused small">
      <ToneGlyph tone="idle" />
      <span class="grow muted">{t('panel-mailbox-paused', { mailbox: titleOf(mailbox) })}</span>
      <button class="link" data-test="unpause" onclick={() => resume(mailbox)}>{t('panel-resume')}</button>
    </p>
  {/each}
</section>

<style>
  section {
    flex: none;
    max-height: 50%;
    padding: 0.25rem 0.375rem;
    overflow-y: auto;
    border-top: 1px solid var(--line);
    background: var(--page);
  }
  .advice {
    gap: 0.375rem;
    margin: 0.125rem 0.25rem 0.375rem;
    padding: 0.5rem 0.625rem;
    border-radius: 0.5rem;
    background: var(--tint);
  }
  .paused {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0 0.5rem;
  }
</style>
