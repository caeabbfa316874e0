<!-- A button that removes something, once the user has confirmed it. -->
<script lang="ts">
  import { t } from '../words';
  import Confirmation from './Confirmation.svelte';

  interface Props {
    label: string;
    question: string;
    test: string;
    onremove: () => void;
  }

  let { label, question, test, onremove }: Props = $props();

  let isAsking = $state(false);
  let button: HTMLElement;

  function keep() {
    isAsking = false;
    button.focus();
  }
</script>

<div class="card">
  <button
    bind:this={button}
    class="row-button link toned"
    data-tone="bad"
    aria-expanded={isAsking}
    data-test={test}
    onclick={() => (isAsking = !isAsking)}
  >
    {label}
  </button>
</div>
{#if isAsking}
  <Confirmation risk={question} yes={t('panel-remove')} {test} danger onyes={onremove} onno={keep} />
{/if}
