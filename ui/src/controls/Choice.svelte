<!-- A label, and a button that opens the list of what it can be. -->
<script lang="ts" generics="Value extends string">
  import Glyph from './Glyph.svelte';
  import Menu from './Menu.svelte';

  interface Props {
    label: string;
    test: string;
    value: Value;
    options: { value: Value; label: string; disabled?: boolean }[];
    onchange: (value: Value) => void;
  }

  let { label, test, value, options, onchange }: Props = $props();

  const id = $props.id();

  const items = () =>
    options.map((option) => ({
      id: option.value.replace(':', ''),
      label: option.label,
      checked: option.value === value,
      disabled: option.disabled,
      choose: () => onchange(option.value),
    }));
</script>

<div class="cluster spread">
  <span id="{id}-label">{label}</span>
  <Menu {label} {test} {items} {id} class="button choice" aria-labelledby="{id}-label {id}">
    {options.find((option) => option.value === value)?.label ?? value}<Glyph name="down" size={0.75} />
  </Menu>
</div>
