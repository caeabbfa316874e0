<!-- An address that was typed, for a locked coin or a renamed key file, may have been mistyped. -->
<script lang="ts">
  import { changeMailbox } from '../backend';
  import FieldForm from '../controls/FieldForm.svelte';
  import { confirm } from '../lib/feedback.svelte';
  import { t } from '../words';

  let { address }: { address: string } = $props();

  async function correct(typed: string) {
    await changeMailbox(address, { type: 'address', address: typed });
    confirm(t('panel-saved'));
  }
</script>

<FieldForm
  fields={[{ test: 'correct-address', label: t('panel-correct-address'), saved: address, isRequired: true }]}
  action={t('panel-save')}
  hint={t('panel-correct-address-hint')}
  onsubmit={correct}
/>
