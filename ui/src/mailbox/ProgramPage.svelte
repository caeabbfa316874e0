<!-- Where "Open QMail" leads when no program is known. -->
<script lang="ts">
  import Glyph from '../controls/Glyph.svelte';
  import Page from '../controls/Page.svelte';
  import type { MailboxView } from '../generated';
  import { navigation } from '../lib/navigation.svelte';
  import { openQmail } from '../remedies/qmail';
  import { t } from '../words';
  import ProgramChoice from './ProgramChoice.svelte';

  let { mailbox }: { mailbox: MailboxView } = $props();

  function open() {
    openQmail(mailbox);
    navigation.back();
  }
</script>

<Page name="program" title={t('panel-program-title')}>
  <p>{t('panel-program-hint')}</p>
  <div class="card"><ProgramChoice {mailbox} /></div>

  {#snippet footer()}
    <span></span>
    <button
      class="button primary"
      disabled={mailbox.qmail_program === null}
      data-test="open_qmail"
      onclick={open}
    >
      <Glyph name="open" />{t('open-qmail')}
    </button>
  {/snippet}
</Page>
