<script lang="ts">
  import { ask, type Shell } from '../backend';
  import CopyReport from '../controls/CopyReport.svelte';
  import LinkRow from '../controls/LinkRow.svelte';
  import Page from '../controls/Page.svelte';
  import PageRow from '../controls/PageRow.svelte';
  import Section from '../controls/Section.svelte';
  import Switch from '../controls/Switch.svelte';
  import type { Snapshot } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import { focusPageTitle } from '../lib/focus';
  import { coverageOf, titleOf } from '../lib/mailbox';
  import { navigation } from '../lib/navigation.svelte';
  import { session } from '../lib/session.svelte';
  import { mailboxTone } from '../lib/tone';
  import { t } from '../words';
  import LanguageChoice from './LanguageChoice.svelte';
  import NotificationSettings from './NotificationSettings.svelte';

  let { snapshot, shell }: { snapshot: Snapshot; shell: Shell } = $props();

  async function unmute(sender: string) {
    if (await attempt(ask({ type: 'mute', sender, muted: false }))) focusPageTitle();
  }

  function addMailbox() {
    if (navigation.has('setup')) navigation.turnTo('setup');
    else navigation.open({ page: 'setup' });
  }
</script>

<Page name="settings" title={t('panel-settings')}>
  <Section title={t('panel-mailboxes')}>
    {#each snapshot.mailboxes as mailbox (mailbox.address)}
      <PageRow
        title={titleOf(mailbox)}
        note={coverageOf(mailbox)}
        tone={mailboxTone(mailbox)}
        test="mailbox-settings"
        route={{ page: 'mailbox', mailbox: mailbox.address }}
      />
    {/each}
    {#if !snapshot.demo}
      <LinkRow glyph="add" label={t('panel-add-mailbox')} test="add-mailbox" onclick={addMailbox} />
    {/if}
  </Section>

  <NotificationSettings {snapshot} />

  {#if snapshot.muted_senders.length}
    <Section title={t('panel-muted-senders')} test="muted">
      {#each snapshot.muted_senders as sender, place (sender)}
        {const name = $derived(snapshot.muted_names[place])}
        <p class="padded cluster">
          <bdi class="grow clip selectable" title={sender}>{name ?? sender}</bdi>
          <button class="link" data-test="unmute" onclick={() => unmute(sender)}>{t('panel-unmute')}</button>
        </p>
      {/each}
    </Section>
  {/if}

  <Section title={t('panel-general')}>
    <LanguageChoice setting={snapshot.language_setting} />
    <Switch
      label={t('panel-start-at-login')}
      hint={snapshot.demo ? t('panel-not-in-demo') : undefined}
      test="start-at-login"
      checked={shell.start_at_login}
      disabled={snapshot.demo}
      onchange={(enabled) => session.startAtLogin(enabled)}
    />
    <CopyReport />
    <LinkRow label={t('panel-quit')} test="settings-quit" onclick={() => attempt(ask({ type: 'quit' }))} />
  </Section>
</Page>
