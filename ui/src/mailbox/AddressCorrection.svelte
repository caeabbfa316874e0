<!-- An address that was typed, for a locked coin or a renamed key file, may have been mistyped. -->
<script lang="ts">
  import { ask, changeMailbox } from '../backend';
  import FieldForm from '../controls/FieldForm.svelte';
  import { confirm } from '../lib/feedback.svelte';
  import { session } from '../lib/session.svelte';
  import { t } from '../words';

  let { address, oncorrected }: { address: string; oncorrected?: (address: string) => void } = $props();

  async function correct(typed: string) {
    const before = session.snapshot?.mailboxes.map((mailbox) => mailbox.address) ?? [];
    const [mistyped, report] = [address, oncorrected];
    await changeMailbox(mistyped, { type: 'address', address: typed });
    // An address can be typed in several ways, and only the engine knows its usual spelling.
    const { mailboxes } = await ask({ type: 'snapshot' });
    report?.(mailboxes.find((mailbox) => !before.includes(mailbox.address))?.address ?? mistyped);
    confirm(t('panel-saved'));
  }
</script>

<div class="padded">
  <FieldForm
    label={t('panel-correct-address')}
    action={t('panel-save')}
    test="correct-address"
    value={address}
    onsubmit={correct}
  />
</div>
