<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    test: string;
    checked: boolean;
    disabled?: boolean;
    /** Answers whether the change was made. */
    onchange: (checked: boolean) => Promise<boolean>;
  }

  let { label, hint, test, checked, disabled, onchange }: Props = $props();

  const id = $props.id();
  const saved = $derived(checked);
  let shown = $derived(saved);

  async function change(wanted: boolean) {
    shown = wanted;
    if (!(await onchange(wanted))) shown = saved;
  }
</script>

<div class="padded">
  <span class="grow">
    <label for={id}>{label}</label>
    {#if hint}<span id="{id}-hint" class="muted small">{hint}</span>{/if}
  </span>
  <input
    {id}
    type="checkbox"
    role="switch"
    aria-describedby={hint && `${id}-hint`}
    data-test={test}
    {disabled}
    bind:checked={() => shown, change}
  />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.75rem;
  }
  label {
    display: block;
  }
  input {
    flex: none;
    width: 2.125rem;
    height: 1.25rem;
    margin: 0;
    border-radius: 0.625rem;
    background: radial-gradient(circle closest-side, #fff 72%, transparent 80%) left / 1.25rem no-repeat
      var(--edge);
    cursor: pointer;
    -webkit-appearance: none;
    appearance: none;
  }
  input:checked {
    background-color: #2f6fed;
    background-position: right;
  }
  @media (prefers-reduced-motion: no-preference) {
    input {
      transition: background 0.12s;
    }
  }
  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
