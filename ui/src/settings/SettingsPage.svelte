<script lang="ts">
  import { ask, type Shell } from '../backend';
  import Glyph from '../controls/Glyph.svelte';
  import Page from '../controls/Page.svelte';
  import Section from '../controls/Section.svelte';
  import Switch from '../controls/Switch.svelte';
  import type { Snapshot } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import { session } from '../lib/session.svelte';
  import MailboxDisclosure from '../mailbox/MailboxDisclosure.svelte';
  import MailboxSettings from './MailboxSettings.svelte';
  import NotificationSettings from './NotificationSettings.svelte';

  let { snapshot, shell, onback }: { snapshot: Snapshot; shell: Shell; onback: () => void } = $props();
</script>

<Page name="settings" title="Settings" {onback}>
  <NotificationSettings saved={snapshot.preferences} />

  <Section title="Mailboxes">
    {#each snapshot.mailboxes as mailbox (mailbox.address)}
      <MailboxDisclosure {mailbox} test="mailbox-settings"><MailboxSettings {mailbox} /></MailboxDisclosure>
    {/each}
    <div>
      <button
        class="row-button link"
        data-test="add-mailbox"
        disabled={snapshot.demo}
        onclick={() => (session.route = { page: 'setup' })}
      >
        <Glyph name="add" />Add a mailbox{snapshot.demo ? ' (not in the demo)' : ''}
      </button>
    </div>
  </Section>

  <Section title="This computer">
    <Switch
      label="Start at login"
      hint={snapshot.demo ? 'Not in the demo' : undefined}
      test="start-at-login"
      checked={shell.start_at_login}
      disabled={snapshot.demo}
      onchange={(enabled) => session.startAtLogin(enabled)}
    />
    <div>
      <button
        class="row-button link"
        data-test="settings-quit"
        onclick={() => attempt(ask({ type: 'quit' }))}
      >
        Quit Tellwatch
      </button>
    </div>
  </Section>
</Page>
