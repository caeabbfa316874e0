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

<div class="padded stack">
  <FieldForm
    label={t('panel-correct-address')}
    action={t('panel-save')}
    test="correct-address"
    value={address}
    onsubmit={correct}
  />
  <p class="muted small">{t('panel-correct-address-hint')}</p>
</div>
