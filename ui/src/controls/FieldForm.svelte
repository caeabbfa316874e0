<!-- Fields that are saved together. A refusal appears under them, and what was typed stays to be corrected. -->
<script lang="ts">
  import Callout from './Callout.svelte';

  interface Field {
    test: string;
    label: string;
    saved?: string | null;
    placeholder?: string;
    isSecret?: boolean;
    isRequired?: boolean;
  }

  interface Props {
    fields: [Field, ...Field[]];
    action: string;
    /** The button's label while the answer is awaited. */
    busy?: string;
    hint?: string;
    /** What it stands in has padding already. */
    isFlush?: boolean;
    /** Where what is typed is kept, by field, if it is to outlast the form. */
    drafts?: Record<string, string | undefined>;
    onsubmit: (...typed: string[]) => Promise<unknown>;
  }

  const ownDrafts = $state({});

  let { fields, action, busy = action, hint, isFlush, drafts = ownDrafts, onsubmit }: Props = $props();

  const id = $props.id();
  const test = $derived(fields[0].test);
  const typed = (field: Field) => drafts[field.test] ?? field.saved ?? '';

  let refusal = $state<string>();
  let isBusy = $state(false);

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const empty = fields.findIndex((field) => field.isRequired && !typed(field).trim());
    if (empty >= 0) return document.getElementById(`${id}-${empty}`)?.focus();
    if (isBusy) return;
    const names = fields.map((field) => field.test);
    isBusy = true;
    refusal = undefined;
    try {
      await onsubmit(...fields.map((field) => typed(field).trim()));
      for (const name of names) drafts[name] = undefined;
    } catch (reason) {
      refusal = String(reason);
    }
    isBusy = false;
  }
</script>

<form class={['stack', { padded: !isFlush }]} onsubmit={submit}>
  {#each fields as field, place (field.test)}
    <label for="{id}-{place}">{field.label}</label>
    <div class="cluster">
      <input
        id="{id}-{place}"
        class="field grow"
        type={field.isSecret ? 'password' : 'text'}
        placeholder={field.placeholder}
        aria-required={field.isRequired}
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        data-test={field.test}
        bind:value={() => typed(field), (value) => (drafts[field.test] = value)}
      />
      {#if place === fields.length - 1}
        <button class="button primary" aria-busy={isBusy} data-test="{test}-submit">
          {isBusy ? busy : action}
        </button>
      {/if}
    </div>
  {/each}
  {#if hint}<p class="muted small" data-test="{test}-hint">{hint}</p>{/if}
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
