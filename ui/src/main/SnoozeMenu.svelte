<script lang="ts">
  import { ask } from '../backend';
  import Glyph from '../controls/Glyph.svelte';
  import { attempt } from '../lib/feedback.svelte';
  import { snoozeChoices } from '../lib/snooze';

  let { snoozed }: { snoozed: boolean } = $props();

  let isOpen = $state(false);
  let trigger: HTMLButtonElement;
  let menu = $state<HTMLElement>();

  $effect(() => menu?.querySelector('button')?.focus());

  function close() {
    isOpen = false;
    trigger.focus();
  }

  function snooze(until: number | null) {
    close();
    attempt(ask({ type: 'snooze', until: until === null ? null : new Date(until).toISOString() }));
  }

  function onkeydowncapture(event: KeyboardEvent) {
    if (!menu) return;
    if (event.key === 'Escape') event.stopPropagation();
    if (event.key === 'Escape' || event.key === 'Tab') return close();

    const items = [...menu.querySelectorAll('button')];
    const current = items.findIndex((item) => item === document.activeElement);
    const target = { ArrowDown: current + 1, ArrowUp: current - 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    items[(target + items.length) % items.length]?.focus();
  }

  function onpointerdown({ target }: PointerEvent) {
    if (target instanceof Node && !menu?.contains(target) && !trigger.contains(target)) isOpen = false;
  }
</script>

<svelte:window {onkeydowncapture} {onpointerdown} />

<button
  bind:this={trigger}
  class="button plain"
  aria-haspopup="menu"
  aria-expanded={isOpen}
  data-test="snooze"
  onclick={() => (isOpen = !isOpen)}
>
  <Glyph name="moon" />Snooze
</button>
{#if isOpen}
  <div bind:this={menu} class="card" role="menu" aria-label="Snooze notifications">
    {#each snoozeChoices() as { id, label, until } (id)}
      <button
        class="row-button"
        role="menuitem"
        data-test="snooze-{id}"
        onclick={() => snooze(until(Date.now()))}
      >
        {label}
      </button>
    {/each}
    {#if snoozed}
      <button class="row-button" role="menuitem" data-test="snooze-resume" onclick={() => snooze(null)}>
        Resume notifications
      </button>
    {/if}
  </div>
{/if}

<style>
  div {
    position: absolute;
    z-index: 3;
    bottom: calc(100% + 0.25rem);
    left: clamp(0.5rem, 100% - 14rem, 6rem);
    padding: 0.25rem;
    box-shadow: var(--shadow);
    font-size: 0.8125rem;
  }
  .row-button {
    padding-block: 0.4375rem;
  }
</style>
