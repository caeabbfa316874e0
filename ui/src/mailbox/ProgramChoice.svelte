<!-- Which program "Open QMail" starts, and a way to choose another. -->
<script lang="ts">
  import { changeMailbox, choosePath } from '../backend';
  import type { MailboxView } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import { whatStarts } from '../remedies/qmail';
  import { t } from '../words';

  let { mailbox }: { mailbox: MailboxView } = $props();

  const use = (path: string | null) => changeMailbox(mailbox.address, { type: 'qmail_program', path });

  async function choose() {
    const path = await choosePath('file', t('panel-dialog-program'));
    if (path !== null) await use(path);
  }
</script>

<div class="padded stack">
  <p class="small selectable" aria-live="polite" data-test="what-starts">{whatStarts(mailbox)}</p>
  <div class="cluster">
    <button class="button compact" data-test="choose-program" onclick={() => attempt(choose())}>
      {t('panel-choose-program')}
    </button>
    {#if mailbox.qmail_program !== null}
      <button
        class="button compact"
        data-test="find-program"
        onclick={() => attempt(use(null), t('panel-saved'))}
      >
        {t('panel-find-program')}
      </button>
    {/if}
  </div>
</div>
