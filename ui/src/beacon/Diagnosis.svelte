<script lang="ts">
  import LearnMore from '../controls/LearnMore.svelte';
  import ToneGlyph from '../controls/ToneGlyph.svelte';
  import type { BeaconView, MailboxView } from '../generated';
  import { roleOf } from '../lib/mailbox';
  import { beaconTone } from '../lib/tone';
  import Remedies from '../remedies/Remedies.svelte';
  import { t } from '../words';
  import CatchingUp from './CatchingUp.svelte';

  let { mailbox, beacon }: { mailbox: MailboxView; beacon: BeaconView } = $props();

  const { raida } = $derived(beacon);
  const code = $derived(beacon.reason ?? beacon.cause);
  const tone = $derived(beaconTone(beacon));
</script>

<div class="padded stack" data-test="diagnosis-{raida}" data-state={beacon.state} data-tone={tone}>
  <p class="title" aria-live="polite">
    <ToneGlyph {tone} />
    <span class="grow cluster">
      <strong>{t('panel-raida', { raida })}</strong>
      <span class="role muted">{roleOf(mailbox, raida)}</span>
      <span class="toned">{beacon.summary}</span>
    </span>
  </p>
  <p data-test="meaning">{beacon.meaning}</p>
  {#if beacon.advice}<p data-test="advice">{beacon.advice}</p>{/if}
  <Remedies remedies={beacon.remedies} mailboxes={[mailbox]} raidas={[raida]} />
  {#if code}<LearnMore {code} />{/if}
  <CatchingUp progress={beacon.catching_up} />
</div>

<style>
  .title {
    display: flex;
    align-items: center;
    gap: 0.375rem;
  }
  .cluster {
    gap: 0 0.375rem;
  }
</style>
