<!-- As tall as all the mail, with only the rows near the screen in it. Tab enters it once, and arrows move within. -->
<script lang="ts">
  import type { MailView, Snapshot } from '../generated';
  import { rowsOnScreen, rowsPushedDown, type Fetched, type Range } from './listing';
  import MailRow from './MailRow.svelte';

  const ROW_REM = 3.25;
  const PAGE = 6;

  interface Props {
    /** The rows that have been fetched, from `offset` on. */
    mail: MailView[];
    offset: number;
    total: number;
    snapshot: Snapshot;
    onScreen: Range;
  }

  let { mail, offset, total, snapshot, onScreen = $bindable() }: Props = $props();

  let list: HTMLElement;
  /** The mail that Tab stops at, wherever it moves to. Until it is known, or once it has gone, its place counts. */
  let current = $state.raw<{ place: number; id?: number }>({ place: 0 });
  /** It stays drawn wherever the list is scrolled to, and so keeps the focus. */
  let currentMail: MailView | undefined;
  let wantsFocus = $state(false);
  let hadFocus = false;

  const stop = $derived.by(() => {
    const index = mail.findIndex(({ id }) => id === current.id);
    return index < 0 ? Math.min(current.place, total - 1) : offset + index;
  });
  const rows = $derived.by(() => {
    currentMail = mail[stop - offset] ?? (wantsFocus ? undefined : currentMail);
    const near = mail
      .map((one, index) => ({ place: offset + index, one }))
      .filter(
        ({ place, one }) => place >= onScreen.from && place < onScreen.to && one.id !== currentMail?.id,
      );
    const all = currentMail ? [...near, { place: stop, one: currentMail }] : near;
    return all.sort((a, b) => a.place - b.place);
  });

  // A row loses the focus when it is moved among the others.
  $effect.pre(() => {
    void rows;
    hadFocus = list?.contains(document.activeElement) ?? false;
  });
  $effect(() => {
    void rows;
    if (hadFocus && !list.contains(document.activeElement)) focusStop(true);
  });

  const focusStop = (preventScroll: boolean) =>
    list.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll });

  /** A mail that is marked leaves the new ones, and the user goes on with the next of those. */
  function goOn(place: number) {
    const next = mail[place + 1 - offset];
    if (next?.unseen) [current, wantsFocus] = [{ place, id: next.id }, true];
  }

  function measure() {
    const { top, height } = list.getBoundingClientRect();
    // A covered page has no size.
    if (height > 0) onScreen = rowsOnScreen(top, height / total, innerHeight);
  }

  // When mail arrives above a scrolled list, the list scrolls on by as much, so that no row moves under the pointer.
  let drawn: Fetched | undefined;
  $effect(() => {
    const [before, scroller] = [drawn, list.parentElement];
    drawn = { mail, offset, total };
    if (!before || !scroller?.scrollTop) return;
    const rowHeight = list.getBoundingClientRect().height / total;
    const pushed = rowsPushedDown(Math.floor(scroller.scrollTop / rowHeight), before, drawn);
    if (pushed === 0) return;
    scroller.scrollTop += pushed * rowHeight;
    measure();
  });

  $effect(() => {
    const sizes = new ResizeObserver(measure);
    sizes.observe(list);
    return () => sizes.disconnect();
  });

  // After a jump by the keyboard, the row may still have to be fetched.
  $effect(() => {
    if (!wantsFocus) return;
    if (rows.some(({ place }) => place === stop)) {
      focusStop(false);
      wantsFocus = false;
    } else {
      list.querySelector('.marker')?.scrollIntoView({ block: 'nearest' });
    }
  });

  function onkeydown(event: KeyboardEvent) {
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: PAGE, PageUp: -PAGE, Home: -total, End: total };
    if (!(event.key in steps)) return;
    event.preventDefault();
    current = { place: Math.max(0, Math.min(total - 1, stop + steps[event.key as keyof typeof steps])) };
    wantsFocus = true;
  }
</script>

<svelte:window onscrollcapture={measure} onresize={measure} />

<div
  bind:this={list}
  role="presentation"
  style:--row="{ROW_REM}rem"
  style:height="{total * ROW_REM}rem"
  data-test="mail-list"
  {onkeydown}
>
  <span class="marker" style:top="{stop * ROW_REM}rem"></span>
  <ul>
    {#each rows as { place, one } (one.id)}
      <li
        style:top="{place * ROW_REM}rem"
        aria-posinset={place + 1}
        aria-setsize={total}
        onfocusin={() => (current = { place, id: one.id })}
      >
        <MailRow mail={one} {snapshot} tabindex={place === stop ? 0 : -1} onmarked={() => goOn(place)} />
      </li>
    {/each}
  </ul>
</div>

<style>
  div {
    position: relative;
    flex: none;
  }
  li,
  .marker {
    position: absolute;
    inset-inline: 0;
    height: var(--row);
  }
</style>
