<!-- States a risk in place, and waits for the user's word. The safe answer is the default. -->
<script lang="ts">
  import { takeFocus } from '../lib/focus';
  import { t } from '../words';

  interface Props {
    risk: string;
    yes: string;
    test: string;
    danger?: boolean;
    onyes: () => void;
    onno: () => void;
  }

  let { risk, yes, test, danger = false, onyes, onno }: Props = $props();

  const id = $props.id();
  let card: HTMLElement;

  function onkeydowncapture(event: KeyboardEvent) {
    // On a covered page it has no size, and Escape belongs to the page on top.
    if (event.key !== 'Escape' || !card.offsetHeight) return;
    event.stopPropagation();
    onno();
  }
</script>

<svelte:window {onkeydowncapture} />

<div bind:this={card} class="card padded stack" role="group" aria-labelledby={id} data-test="{test}-question">
  <p {id}>{risk}</p>
  <div class="cluster">
    <button class="button primary" data-test="{test}-cancel" onclick={onno} {@attach takeFocus}>
      {t('panel-cancel')}
    </button>
    <button class={['button', { danger }]} data-test="{test}-confirm" onclick={onyes}>
      {yes}
    </button>
  </div>
</div>
