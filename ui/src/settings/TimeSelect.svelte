<!-- A list rather than a time input, which the three web views draw and edit differently. -->
<script lang="ts">
  import { format } from '../lib/format';

  let {
    label,
    test,
    time,
    onchange,
  }: { label: string; test: string; time: string; onchange: (time: string) => void } = $props();

  const halfHours = Array.from(
    { length: 48 },
    (_, index) => `${String(Math.floor(index / 2)).padStart(2, '0')}:${index % 2 ? '30' : '00'}`,
  );

  const current = $derived(time.slice(0, 5));
  // The settings file may hold any minute.
  const choices = $derived(halfHours.includes(current) ? halfHours : [...halfHours, current].sort());
</script>

<label class="cluster">
  {label}
  <select class="field" data-test={test} bind:value={() => current, onchange}>
    {#each choices as choice (choice)}<option value={choice}>
        {format.time(`2001-01-15T${choice}`)}
      </option>{/each}
  </select>
</label>
