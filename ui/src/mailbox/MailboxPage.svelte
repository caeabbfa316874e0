<script lang="ts">
  import { untrack } from 'svelte';
  import { ask, changeMailbox } from '../backend';
  import Choice from '../controls/Choice.svelte';
  import LinkRow from '../controls/LinkRow.svelte';
  import Page from '../controls/Page.svelte';
  import PageRow from '../controls/PageRow.svelte';
  import QuietHours from '../controls/QuietHours.svelte';
  import Removal from '../controls/Removal.svelte';
  import Section from '../controls/Section.svelte';
  import Switch from '../controls/Switch.svelte';
  import type { Change, MailboxView, Notify, Snapshot } from '../generated';
  import { attempt, complain } from '../lib/feedback.svelte';
  import { isNameTaken, titleOf } from '../lib/mailbox';
  import { navigation } from '../lib/navigation.svelte';
  import { Remote } from '../lib/remote.svelte';
  import { beaconTone } from '../lib/tone';
  import Remedies from '../remedies/Remedies.svelte';
  import { t } from '../words';
  import AddressCorrection from './AddressCorrection.svelte';
  import ProgramChoice from './ProgramChoice.svelte';

  const notifyMessages: [Notify, string][] = [
    ['everyone', 'panel-notify-everyone'],
    ['contacts', 'panel-notify-contacts'],
    ['nobody', 'panel-notify-nobody'],
  ];

  let { mailbox, snapshot }: { mailbox: MailboxView; snapshot: Snapshot } = $props();

  const { address } = $derived(mailbox);
  const firstName = untrack(() => mailbox.name ?? '');
  const mayBeMistyped = $derived(mailbox.locked || mailbox.beacons.some(({ state }) => state === 'rejected'));
  const change = (change: Change) => attempt(changeMailbox(address, change));

  // Saved while it is typed, since the popover can close at any moment.
  const savedName = new Remote();
  let isNameRefused = $state(false);
  function rename(typed: string) {
    const others = snapshot.mailboxes.filter((other) => other.address !== address);
    isNameRefused = isNameTaken(
      typed,
      others.map(({ name }) => name),
    );
    // The start of a refused name has been saved by now, so the old name is put back.
    const [renamed, name] = [address, isNameRefused ? firstName : typed];
    savedName.load(() => changeMailbox(renamed, { type: 'name', name }).catch(complain));
  }

  const remove = () => attempt(ask({ type: 'remove', mailbox: address }), t('panel-removed', { address }));
</script>

<Page name="mailbox" title={titleOf(mailbox)}>
  <div class="card divided">
    <label class="padded cluster">
      {t('panel-name')}
      <input
        class="field grow"
        dir="auto"
        maxlength="60"
        placeholder={address}
        autocomplete="off"
        data-test="mailbox-name"
        defaultValue={firstName}
        aria-invalid={isNameRefused}
        oninput={({ currentTarget }) => rename(currentTarget.value.trim())}
      />
    </label>
    {#if isNameRefused}
      <p class="padded small toned" role="alert" data-tone="bad" data-test="name-error">
        {t('panel-name-taken')}
      </p>
    {/if}
    <Switch
      label={t('panel-pause')}
      test="pause"
      checked={mailbox.paused}
      onchange={(paused) => attempt(changeMailbox(address, { type: 'paused', paused }))}
    />
  </div>

  <Section title={t('panel-notifications')}>
    <div class="padded stack">
      <Choice
        label={t('panel-notify')}
        test="notify"
        value={mailbox.notify}
        options={notifyMessages.map(([value, message]) => ({ value, label: t(message) }))}
        onchange={(of) => change({ type: 'notify', of })}
      />
      {#if mailbox.notify === 'contacts' && !mailbox.beside_client}
        <p class="small toned" data-tone="warn">{t('panel-notify-no-contacts')}</p>
      {/if}
    </div>
    <QuietHours
      label={t('panel-own-quiet-hours')}
      hint={t('panel-own-quiet-hours-hint')}
      hours={mailbox.quiet_hours}
      last={mailbox.last_quiet_hours ?? snapshot.preferences.quiet_hours}
      onchange={(hours) => change({ type: 'quiet_hours', hours })}
    />
  </Section>

  <Section title={t('panel-qmail')}>
    <ProgramChoice {mailbox} />
    <div class="padded stack">
      <p class="small selectable">{t('panel-keys-from', { address, source: mailbox.source })}</p>
      {#if !snapshot.demo}<Remedies remedies={['choose_folder']} mailboxes={[mailbox]} />{/if}
    </div>
    {#if mailbox.locked && mailbox.beside_client}
      <Switch
        label={t('panel-only-with-qmail')}
        hint={t('panel-only-with-qmail-hint')}
        test="only-with-qmail"
        checked={mailbox.only_with_qmail}
        onchange={(accepted) => change({ type: 'only_with_qmail', accepted })}
      />
    {/if}
    {#if mayBeMistyped}<AddressCorrection {address} />{/if}
  </Section>

  <Section title={t('panel-beacons')}>
    {#each mailbox.beacons as beacon (beacon.raida)}
      {const { raida, summary } = $derived(beacon)}
      <PageRow
        title={t('panel-raida', { raida })}
        note={summary}
        tone={beaconTone(beacon)}
        test="mailbox-beacon-{raida}"
        route={{ page: 'beacon', mailbox: address, raida }}
      />
    {/each}
    <LinkRow
      glyph="add"
      label={t('panel-add-beacon')}
      test="add-beacon"
      onclick={() => navigation.open({ page: 'address', mailbox: address })}
    />
  </Section>

  <Removal
    label={t('panel-remove-mailbox')}
    question={t('panel-remove-question', { address })}
    test="remove"
    onremove={remove}
  />
</Page>
