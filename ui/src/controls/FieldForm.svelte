<!-- One field and its button. A refusal appears under them, and what was typed stays to be corrected. -->
<script lang="ts">
  import Callout from './Callout.svelte';

  interface Props {
    label: string;
    placeholder?: string;
    action: string;
    test: string;
    value?: string;
    required?: boolean;
    onsubmit: (typed: string) => Promise<unknown>;
  }

  let { label, placeholder, action, test, value = '', required = true, onsubmit }: Props = $props();

  const id = $props.id();

  let refusal = $state<string>();
  let isBusy = false;
  let field: HTMLInputElement;

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const typed = field.value.trim();
    if (required && !typed) return field.focus();
    if (isBusy) return;
    isBusy = true;
    refusal = undefined;
    await onsubmit(typed).catch((reason) => (refusal = String(reason)));
    isBusy = false;
  }
</script>

<form class="stack" onsubmit={submit}>
  <label for={id}>{label}</label>
  <div class="cluster">
    <input
      bind:this={field}
      {id}
      class="field grow"
      {placeholder}
      defaultValue={value}
      aria-required={required}
      autocapitalize="off"
      autocomplete="off"
      spellcheck="false"
      data-test={test}
    />
    <button class="button primary" data-test="{test}-submit">{action}</button>
  </div>
  {#if refusal}<Callout tone="bad" test="{test}-error" role="alert"><p>{refusal}</p></Callout>{/if}
</form>

<style>
  form {
    gap: 0.375rem;
  }
  input {
    flex-basis: 8rem;
  }
</style>
