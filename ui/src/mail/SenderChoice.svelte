<script lang="ts">
  import { ask } from '../backend';
  import Choice from '../controls/Choice.svelte';
  import type { Snapshot } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import { t } from '../words';
  import { isAmong } from './words';

  type Treatment = 'notify' | 'mute' | 'ignore';

  const messages: [Treatment, string][] = [
    ['notify', 'panel-sender-notify'],
    ['mute', 'panel-sender-mute'],
    ['ignore', 'panel-sender-ignore'],
  ];

  let { sender, snapshot }: { sender: string; snapshot: Snapshot } = $props();

  const isIgnored = $derived(isAmong(snapshot.ignored, sender));
  const value = $derived(isIgnored ? 'ignore' : isAmong(snapshot.muted, sender) ? 'mute' : 'notify');

  function change(to: Treatment) {
    const isOn = to !== 'notify';
    const isOfIgnoring = isOn ? to === 'ignore' : isIgnored;
    attempt(
      ask(isOfIgnoring ? { type: 'ignore', sender, ignored: isOn } : { type: 'mute', sender, muted: isOn }),
    );
  }
</script>

<Choice
  label={t('panel-sender')}
  test="treatment"
  {value}
  options={messages.map(([value, message]) => ({ value, label: t(message) }))}
  onchange={change}
/>
