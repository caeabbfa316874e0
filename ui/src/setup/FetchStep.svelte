<!-- The question on fetching. Set-up goes on only with an answer. -->
<script lang="ts">
  import { editMailbox } from '../backend';
  import Page from '../controls/Page.svelte';
  import Section from '../controls/Section.svelte';
  import type { MailboxView } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import Remedies from '../remedies/Remedies.svelte';
  import { t } from '../words';

  let { mailbox, onback, onanswered }: { mailbox: MailboxView; onback: () => void; onanswered: () => void } =
    $props();

  async function answer(legacy_fetch: boolean) {
    if (await attempt(editMailbox(mailbox.address, { legacy_fetch }))) onanswered();
  }
</script>

<Page name="question" title={t('panel-question')} {onback}>
  <p>{t('panel-question-why')}</p>
  <Section title={t('panel-question-if-yes')}>
    <p class="padded" data-test="if-yes">{t('fetching-risk')}</p>
    <div class="padded stack">
      <p>{t('panel-question-qmail-first')}</p>
      <Remedies remedies={['open_qmail']} {mailbox} />
    </div>
  </Section>
  <Section title={t('panel-question-if-no')}>
    <p class="padded" data-test="if-no">
      {mailbox.beside_client ? t('panel-question-no-beside') : t('panel-question-no-alone')}
    </p>
  </Section>

  {#snippet footer()}
    <button class="button" data-test="fetch-no" onclick={() => answer(false)}>
      {t('panel-question-no')}
    </button>
    <button class="button primary" data-test="fetch-yes" onclick={() => answer(true)}>
      {t('panel-question-yes')}
    </button>
  {/snippet}
</Page>
