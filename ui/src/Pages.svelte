<!-- The main page and those over it. A covered page stays mounted, to keep its place. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Shell } from './backend';
  import type { Snapshot } from './generated';
  import { focusPageTitle } from './lib/focus';
  import { navigation, type Layer } from './lib/navigation.svelte';
  import { session } from './lib/session.svelte';
  import MainPage from './main/MainPage.svelte';

  let { snapshot, shell }: { snapshot: Snapshot; shell: Shell } = $props();

  const { layers } = $derived(navigation);

  let before: Layer[] = [];

  $effect(() => {
    const opener = before[layers.length]?.opener;
    before = layers;
    tick().then(() => {
      focusPageTitle();
      if (opener instanceof HTMLElement) opener.focus();
    });
  });
</script>

{#if snapshot.mailboxes.length}
  <div data-layer hidden={layers.length > 0}>
    {#key session.visit}<MainPage {snapshot} />{/key}
  </div>
{/if}
{#each layers as layer, place (layer)}
  <div data-layer hidden={place < layers.length - 1}>
    <!-- The first paint does not wait for the code of the other pages. -->
    {#await import('./OtherPage.svelte') then { default: OtherPage }}
      <OtherPage route={layer.route} {snapshot} {shell} />
    {/await}
  </div>
{/each}

<style>
  div {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
</style>
