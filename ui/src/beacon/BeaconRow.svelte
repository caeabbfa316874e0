<script lang="ts">
  import Glyph from '../controls/Glyph.svelte';
  import ToneGlyph from '../controls/ToneGlyph.svelte';
  import type { BeaconView } from '../generated';
  import { clock } from '../lib/clock.svelte';
  import { DAY } from '../lib/format';
  import { beaconTone } from '../lib/tone';
  import CatchingUp from './CatchingUp.svelte';
  import { rowFacts } from './facts';
  import { followHistory } from './history.svelte';
  import Strip from './Strip.svelte';

  let { mailbox, beacon, onopen }: { mailbox: string; beacon: BeaconView; onopen: () => void } = $props();

  const history = followHistory(() => ({ mailbox, beacon }));
  const tone = $derived(beaconTone(beacon));
</script>

<div class="row" data-test="beacon-{beacon.raida}" data-state={beacon.state} data-tone={tone}>
  <button data-test="open-beacon-{beacon.raida}" onclick={onopen}>
    <ToneGlyph {tone} />
    <span class="title grow">
      <strong>RAIDA {beacon.raida}</strong>
      <span class="toned" data-test="summary">{beacon.summary}</span>
    </span>
    {#if beacon.caveats.length}
      <span class="tag" data-tone="warn">
        {beacon.caveats.length} note{beacon.caveats.length > 1 ? 's' : ''}
      </span>
    {/if}
    <span class="muted"><Glyph name="forward" /></span>
  </button>
  <dl>
    {#each rowFacts(beacon, clock.now) as { id, label, value } (id)}
      <div>
        <dt class="muted">{label}</dt>
        <dd data-test={id}>{value}</dd>
      </div>
    {/each}
  </dl>
  <Strip history={history.value} length={DAY} cells={48} name="Last 24 hours" />
  <CatchingUp progress={beacon.catching_up} />
</div>

<style>
  .row {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.25rem;
    padding: 0.5rem 0.75rem;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.375rem;
    outline: none;
  }
  /* The button covers the whole row, while its name stays short. */
  button::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: 0.5625rem;
  }
  button:hover::after {
    background: rgb(128 140 165 / 9%);
  }
  button:focus-visible::after {
    outline: 2px solid var(--accent);
  }
  .title {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.5rem;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.25rem, 1fr));
    gap: 0.25rem;
    font-size: 0.75rem;
    line-height: 1.25;
  }
  dt {
    font-size: 0.6875rem;
  }
</style>
