<!-- Drawn in the page: a system's own list takes the focus from the popover, which would then close. -->
<script lang="ts" module>
  export interface Item {
    id: string;
    label: string;
    /** Set in a menu where one item is the current choice. */
    checked?: boolean;
    disabled?: boolean;
    choose: () => void;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Glyph from './Glyph.svelte';

  const MARGIN = 8;
  const PAGE = 8;

  interface Props extends HTMLButtonAttributes {
    label: string;
    test: string;
    /** Called when the menu opens. */
    items: () => Item[];
    children: Snippet;
  }

  let { label, test, items, children, ...button }: Props = $props();

  let isOpen = $state(false);
  let trigger: HTMLButtonElement;
  let menu = $state<HTMLElement>();

  /** On the side of the button that has more room, and inside the window. */
  function place(element: HTMLElement) {
    const { top, bottom, right } = trigger.getBoundingClientRect();
    const isBelow = innerHeight - bottom > top;
    element.style.maxHeight = `min(17rem, ${(isBelow ? innerHeight - bottom : top) - 2 * MARGIN}px)`;
    // Held by the edge next to the button, since items may still be loading.
    if (isBelow) element.style.top = `${bottom + MARGIN / 2}px`;
    else element.style.bottom = `${innerHeight - top + MARGIN / 2}px`;
    element.style.left = `${Math.max(MARGIN, right - element.offsetWidth)}px`;
    const current = element.querySelector<HTMLElement>('[aria-checked=true]');
    (current ?? element.querySelector('button'))?.focus();
  }

  function close() {
    isOpen = false;
    trigger.focus();
  }

  function choose(item: Item) {
    close();
    item.choose();
  }

  function onkeydowncapture(event: KeyboardEvent) {
    if (!menu) return;
    if (event.key === 'Escape') event.stopPropagation();
    if (event.key === 'Escape' || event.key === 'Tab') return close();

    const buttons = [...menu.querySelectorAll<HTMLElement>('button:enabled')];
    const now = buttons.findIndex((item) => item === document.activeElement);
    const last = buttons.length - 1;
    const target = {
      ArrowDown: now === last ? 0 : now + 1,
      ArrowUp: now === 0 ? last : now - 1,
      PageDown: Math.min(last, now + PAGE),
      PageUp: Math.max(0, now - PAGE),
      Home: 0,
      End: last,
    }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    buttons[target]?.focus();
  }

  function closeIfOutside({ target }: Event) {
    if (target instanceof Node && !menu?.contains(target) && !trigger.contains(target)) isOpen = false;
  }
</script>

<svelte:window {onkeydowncapture} onpointerdown={closeIfOutside} onwheel={closeIfOutside} />

<button
  bind:this={trigger}
  type="button"
  aria-haspopup="menu"
  aria-expanded={isOpen}
  data-test={test}
  onclick={() => (isOpen = !isOpen)}
  {...button}
>
  {@render children()}
</button>
{#if isOpen}
  <div bind:this={menu} class="card" role="menu" aria-label={label} {@attach place}>
    {#each items() as item (item.id)}
      <button
        class="row-button"
        role={item.checked === undefined ? 'menuitem' : 'menuitemradio'}
        aria-checked={item.checked}
        disabled={item.disabled}
        data-test="{test}-{item.id}"
        onclick={() => choose(item)}
      >
        <bdi class="grow">{item.label}</bdi>
        {#if item.checked}<Glyph name="check" />{/if}
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 4;
    left: 0;
    min-width: 8rem;
    max-width: calc(100vw - 16px);
    padding: 0.25rem;
    overflow-y: auto;
    box-shadow: var(--shadow);
    color: var(--text);
    font-size: 0.8125rem;
    font-weight: 400;
  }
  .row-button {
    padding-block: 0.4375rem;
    outline-offset: -2px;
  }
</style>
