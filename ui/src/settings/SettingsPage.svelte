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
  import { coverageOf, titleOf } from '../lib/mailbox';
  import { navigation } from '../lib/navigation.svelte';
  import { session } from '../lib/session.svelte';
  import { mailboxTone } from '../lib/tone';
  import { t } from '../words';
  import ExportRow from './ExportRow.svelte';
  import LanguageChoice from './LanguageChoice.svelte';
  import NotificationSettings from './NotificationSettings.svelte';
  import SenderList from './SenderList.svelte';

  let { snapshot, shell }: { snapshot: Snapshot; shell: Shell } = $props();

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
      {#if snapshot.mailboxes.length}<ExportRow />{/if}
    {/if}
  </Section>

  <NotificationSettings {snapshot} />

  <SenderList
    title={t('panel-important-senders')}
    test="important"
    senders={snapshot.important}
    release={t('panel-remove')}
    onrelease={(sender) => ask({ type: 'mark_important', sender, important: false })}
  />
  <SenderList
    title={t('panel-named-senders')}
    test="named"
    senders={snapshot.named}
    release={t('panel-remove')}
    onrelease={(sender) => ask({ type: 'name_sender', sender, name: '' })}
  />
  <SenderList
    title={t('panel-muted-senders')}
    test="muted"
    senders={snapshot.muted}
    release={t('panel-unmute')}
    onrelease={(sender) => ask({ type: 'mute', sender, muted: false })}
  />
  <SenderList
    title={t('panel-ignored-senders')}
    test="ignored"
    senders={snapshot.ignored}
    release={t('panel-unignore')}
    onrelease={(sender) => ask({ type: 'ignore', sender, ignored: false })}
  />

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
    <Switch
      label={t('panel-web-time')}
      hint={t('panel-web-time-hint')}
      test="web-time"
      checked={snapshot.web_time}
      onchange={(enabled) => attempt(ask({ type: 'set_web_time', enabled }))}
    />
    <CopyReport />
    <LinkRow label={t('panel-about')} test="about" onclick={() => navigation.open({ page: 'about' })} />
    <LinkRow label={t('panel-quit')} test="settings-quit" onclick={() => attempt(ask({ type: 'quit' }))} />
  </Section>
</Page>
