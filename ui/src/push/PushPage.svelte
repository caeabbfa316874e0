<script lang="ts">
  import { untrack } from 'svelte';
  import { ask } from '../backend';
  import Callout from '../controls/Callout.svelte';
  import Confirmation from '../controls/Confirmation.svelte';
  import FieldForm from '../controls/FieldForm.svelte';
  import LinkRow from '../controls/LinkRow.svelte';
  import Page from '../controls/Page.svelte';
  import Section from '../controls/Section.svelte';
  import Switch from '../controls/Switch.svelte';
  import type { Push, PushChange, Snapshot } from '../generated';
  import { attempt, confirm } from '../lib/feedback.svelte';
  import { Remote } from '../lib/remote.svelte';
  import { t } from '../words';
  import { changePush } from './change';
  import Deliveries from './Deliveries.svelte';
  import { drafts } from './drafts.svelte';
  import Subscription from './Subscription.svelte';

  let { snapshot }: { snapshot: Snapshot } = $props();

  const remote = new Remote<Push>();
  const push = $derived(remote.value);
  const reload = () => remote.load(() => ask({ type: 'push' }));

  // The addresses are secrets, so no snapshot has them. One follows each delivery, though.
  $effect(() => {
    if (snapshot) untrack(reload);
  });

  async function change(changed: Partial<PushChange>) {
    await changePush(changed);
    await reload();
  }

  const flip = (changed: Partial<PushChange>) => attempt(change(changed));
  const save = (changed: Partial<PushChange>) => change(changed).then(() => confirm(t('panel-saved')));

  let asksAboutNewAddress = $state(false);

  function renewAddress() {
    asksAboutNewAddress = false;
    void attempt(change({ new_address: true }), t('panel-saved'));
  }
</script>

<Page name="push" title={t('panel-phone')}>
  {#if remote.error}<Callout tone="bad" test="push-error" role="alert"><p>{remote.error}</p></Callout>{/if}
  {#if push}
    <div class="card divided">
      <Switch
        label={t('panel-phone-switch')}
        hint={t('panel-phone-hint')}
        test="phone"
        checked={push.topic !== null}
        onchange={(phone) => flip({ phone })}
      />
      {#if push.topic}<Subscription {push} topic={push.topic} />{/if}
      <p class="padded muted small" data-test="who-can-read">
        {t('push-who-can-read', { server: push.server })}
      </p>
    </div>

    {#if push.deliveries.length}<Deliveries deliveries={push.deliveries} ontested={reload} />{/if}

    <div class="card divided">
      <Switch
        label={t('panel-push-only-unseen')}
        test="push-only-unseen"
        checked={push.only_unseen}
        disabled={!push.topic}
        onchange={(only_unseen) => flip({ only_unseen })}
      />
      <Switch
        label={t('panel-push-details')}
        hint={t('panel-push-details-hint')}
        test="push-details"
        checked={push.details}
        onchange={(details) => flip({ details })}
      />
      <Switch
        label={t('panel-push-alarm')}
        hint={t('panel-push-alarm-hint')}
        test="push-alarm"
        checked={push.alarm}
        disabled={!push.topic}
        onchange={(alarm) => flip({ alarm })}
      />
    </div>

    {#if push.topic && (push.mailboxes.length > 1 || push.mailboxes.some(({ phone }) => !phone))}
      <Section title={t('panel-push-mailboxes')}>
        {#each push.mailboxes as { address, name, phone } (address)}
          <Switch
            label={name ?? address}
            test="phone-{address}"
            checked={phone}
            onchange={(phone) => flip({ mailbox: address, phone })}
          />
        {/each}
      </Section>
    {/if}

    <Section title={t('panel-push-own-server')}>
      <!-- A saved token is never shown again, so an empty field leaves it as it is. -->
      <FieldForm
        {drafts}
        fields={[
          { test: 'push-server', label: t('panel-push-server'), saved: push.server },
          {
            test: 'push-token',
            label: t('panel-push-token'),
            placeholder: push.has_token ? t('panel-saved') : undefined,
            isSecret: true,
          },
        ]}
        action={t('panel-push-use')}
        busy={t('panel-push-trying')}
        onsubmit={(server, token) => save({ server, token: token || null })}
      />
      {#if push.has_token}
        <LinkRow
          label={t('panel-push-token-remove')}
          test="remove-token"
          onclick={() => flip({ token: '' })}
        />
      {/if}
    </Section>

    <Section title={t('panel-push-others')}>
      <FieldForm
        {drafts}
        fields={[{ test: 'push-webhook', label: t('panel-push-webhook'), saved: push.webhook }]}
        action={t('panel-save')}
        onsubmit={(webhook) => save({ webhook })}
      />
      <FieldForm
        {drafts}
        fields={[{ test: 'push-heartbeat', label: t('panel-push-heartbeat'), saved: push.heartbeat }]}
        action={t('panel-save')}
        hint={t('push-monitor-interval', { seconds: String(push.monitor_seconds) })}
        onsubmit={(heartbeat) => save({ heartbeat })}
      />
    </Section>

    <div class="card divided">
      <FieldForm
        {drafts}
        fields={[{ test: 'push-machine', label: t('panel-push-machine'), saved: push.machine }]}
        action={t('panel-save')}
        onsubmit={(machine) => save({ machine })}
      />
      {#if push.topic}
        <LinkRow
          label={t('panel-phone-renew')}
          test="new-address"
          onclick={() => (asksAboutNewAddress = true)}
        />
      {/if}
    </div>
    {#if asksAboutNewAddress}
      <Confirmation
        risk={t('panel-phone-renew-risk')}
        yes={t('panel-phone-renew')}
        test="new-address"
        onyes={renewAddress}
        onno={() => (asksAboutNewAddress = false)}
      />
    {/if}
  {/if}
</Page>
