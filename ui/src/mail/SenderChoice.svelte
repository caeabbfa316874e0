<script lang="ts">
  import { ask } from '../backend';
  import Choice from '../controls/Choice.svelte';
  import FieldForm from '../controls/FieldForm.svelte';
  import type { Snapshot } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import { focusPageTitle } from '../lib/focus';
  import { t } from '../words';
  import { isAmong } from './words';

  type List = 'important' | 'mute' | 'ignore';

  const messages: [List | 'notify', string][] = [
    ['notify', 'panel-sender-notify'],
    ['important', 'panel-sender-important'],
    ['mute', 'panel-sender-mute'],
    ['ignore', 'panel-sender-ignore'],
  ];

  let { sender, snapshot }: { sender: string; snapshot: Snapshot } = $props();
  let isNaming = $state(false);

  const lists = $derived({ ignore: snapshot.ignored, mute: snapshot.muted, important: snapshot.important });
  const listed = $derived(
    (['ignore', 'mute', 'important'] as const).find((list) => isAmong(lists[list], sender)),
  );
  const name = $derived(snapshot.named.find(({ address }) => address === sender)?.name ?? '');

  function put(list: List, isOn: boolean): Promise<unknown> {
    if (list === 'important') return ask({ type: 'mark_important', sender, important: isOn });
    return ask(
      list === 'mute' ? { type: 'mute', sender, muted: isOn } : { type: 'ignore', sender, ignored: isOn },
    );
  }

  function change(to: List | 'notify') {
    if (to !== 'notify') attempt(put(to, true));
    else if (listed) attempt(put(listed, false));
  }

  async function rename(name: string) {
    await ask({ type: 'name_sender', sender, name });
    isNaming = false;
    focusPageTitle();
  }
</script>

<div class="stack">
  <Choice
    label={t('panel-sender')}
    test="treatment"
    value={listed ?? 'notify'}
    options={messages.map(([value, message]) => ({ value, label: t(message) }))}
    onchange={change}
  />
  {#if isNaming}
    <div {@attach (form) => form.querySelector('input')?.focus()}>
      <FieldForm
        fields={[{ test: 'sender-name', label: t('panel-sender-name', { address: sender }), saved: name }]}
        action={t('panel-save')}
        isFlush
        onsubmit={rename}
      />
    </div>
  {:else}
    <div>
      <button class="link" data-test="name-sender" onclick={() => (isNaming = true)}>
        {t('panel-sender-give-name')}
      </button>
    </div>
  {/if}
</div>
