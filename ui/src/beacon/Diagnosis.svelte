<script lang="ts">
  import ToneGlyph from '../controls/ToneGlyph.svelte';
  import type { BeaconView } from '../generated';
  import { beaconTone } from '../lib/tone';
  import CatchingUp from './CatchingUp.svelte';
  import Steps from './Steps.svelte';

  /** `brief` leaves out the explanation unless the beacon is failing. */
  let { beacon, brief = false }: { beacon: BeaconView; brief?: boolean } = $props();

  const tone = $derived(beaconTone(beacon));
</script>

<div class="padded stack" data-test="diagnosis-{beacon.raida}" data-state={beacon.state} data-tone={tone}>
  <p class="title" aria-live="polite">
    <ToneGlyph {tone} />
    <span class="grow">
      <strong>RAIDA {beacon.raida}</strong> <span class="toned">{beacon.summary}</span>
    </span>
  </p>
  {#if !brief || tone === 'bad'}
    <p data-test="meaning">{beacon.meaning}</p>
    {#if beacon.advice}<p data-test="advice"><strong>What to do:</strong> {beacon.advice}</p>{/if}
  {/if}
  <Steps steps={beacon.steps} />
  {#if !brief && beacon.error}<p class="muted small selectable" data-test="error">{beacon.error}</p>{/if}
  <CatchingUp progress={beacon.catching_up} />
</div>

<style>
  .title {
    display: flex;
    align-items: center;
    gap: 0.375rem;
  }
  .title strong {
    margin-right: 0.25rem;
  }
</style>
