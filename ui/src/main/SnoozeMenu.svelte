<script lang="ts">
  import { ask } from '../backend';
  import Glyph from '../controls/Glyph.svelte';
  import Menu, { type Item } from '../controls/Menu.svelte';
  import { clock } from '../lib/clock.svelte';
  import { attempt } from '../lib/feedback.svelte';
  import { nextMorning } from '../lib/snooze';
  import { format, HOUR, t } from '../words';

  let { until }: { until: string | null } = $props();

  function snooze(end: number | null) {
    attempt(ask({ type: 'snooze', until: end === null ? null : new Date(end).toISOString() }));
  }

  function items(): Item[] {
    const morning = nextMorning(Date.now());
    const time = format().time(morning);
    const isToday = new Date(morning).getDate() === new Date().getDate();
    const forHours = (count: number) => ({
      id: `${count}h`,
      label: t('panel-snooze-hours', { count }),
      choose: () => snooze(Date.now() + count * HOUR),
    });
    const untilMorning = {
      id: 'tomorrow',
      label: isToday ? t('panel-snooze-today', { time }) : t('panel-snooze-tomorrow', { time }),
      choose: () => snooze(morning),
    };
    const resume = { id: 'resume', label: t('panel-snooze-end'), choose: () => snooze(null) };
    return [forHours(1), forHours(4), untilMorning, ...(until ? [resume] : [])];
  }

  const label = $derived(
    until ? t('panel-snoozed', { time: format().moment(until, clock.now) }) : t('panel-snooze'),
  );
</script>

<Menu
  {label}
  test="snooze"
  {items}
  class={['button plain', { active: until }]}
  aria-label={label}
  title={label}
>
  <Glyph name="moon" />
</Menu>
