<script lang="ts">
  import type { QuietHours } from '../generated';
  import { format, t } from '../words';
  import Choice from './Choice.svelte';
  import Switch from './Switch.svelte';

  const NIGHT = { from: '22:00', to: '08:00' };
  const HALF_HOURS = Array.from(
    { length: 48 },
    (_, index) => `${String(Math.floor(index / 2)).padStart(2, '0')}:${index % 2 ? '30' : '00'}`,
  );

  interface Props {
    label: string;
    hint: string;
    hours: QuietHours | null;
    /** What switching them on starts from. */
    last: QuietHours | null;
    /** Answers whether the change was made. */
    onchange: (hours: QuietHours | null) => Promise<boolean>;
  }

  let { label, hint, hours, last, onchange }: Props = $props();

  const toMinute = (time: string) => time.slice(0, 'HH:MM'.length);

  const first = $derived(last && last.from !== last.to ? last : NIGHT);

  /** The settings file may hold any minute. Hours that end as they begin would mean nothing. */
  function options(current: string, otherEnd: string) {
    return [...new Set([...HALF_HOURS, toMinute(current)])].sort().map((value) => ({
      value,
      label: format().time(`2001-01-15T${value}`),
      disabled: value === toMinute(otherEnd),
    }));
  }
</script>

<div>
  <Switch
    {label}
    {hint}
    test="quiet-hours"
    checked={hours !== null}
    onchange={(on) => onchange(on ? first : null)}
  />
  {#if hours}
    {const { from, to } = $derived(hours)}
    <div class="times cluster">
      <Choice
        label={t('panel-quiet-from')}
        test="quiet-from"
        value={toMinute(from)}
        options={options(from, to)}
        onchange={(from) => onchange({ from, to })}
      />
      <Choice
        label={t('panel-quiet-to')}
        test="quiet-to"
        value={toMinute(to)}
        options={options(to, from)}
        onchange={(to) => onchange({ from, to })}
      />
    </div>
  {/if}
</div>

<style>
  .times {
    column-gap: 0.75rem;
    padding: 0 0.75rem 0.625rem;
  }
</style>
