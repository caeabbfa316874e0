<!-- The question on fetching, once for all the mailboxes. Neither answer is the default. -->
<script lang="ts">
  import Page from '../controls/Page.svelte';
  import Section from '../controls/Section.svelte';
  import { t } from '../words';

  interface Props {
    isBesideQmail: boolean;
    onback: () => void;
    onanswer: (mayFetch: boolean) => void;
  }

  let { isBesideQmail, onback, onanswer }: Props = $props();
</script>

<Page name="question" title={t('panel-question')} {onback}>
  <p>{t('panel-question-why')}</p>
  <Section title={t('panel-question-if-yes')}>
    <div class="padded stack" data-test="if-yes">
      <p>{t('panel-question-gain')}</p>
      <p>{t('fetching-risk')}</p>
    </div>
  </Section>
  <Section title={t('panel-question-if-no')}>
    <p class="padded" data-test="if-no">
      {isBesideQmail ? t('panel-question-no-beside') : t('panel-question-no-alone')}
    </p>
  </Section>

  {#snippet footer()}
    <button class="button" data-test="fetch-no" onclick={() => onanswer(false)}>
      {t('panel-question-no')}
    </button>
    <button class="button" data-test="fetch-yes" onclick={() => onanswer(true)}>
      {t('panel-question-yes')}
    </button>
  {/snippet}
</Page>
