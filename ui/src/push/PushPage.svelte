<script lang="ts">
  import { untrack } from 'svelte';
  import { ask } from '../backend';
  import Callout from '../controls/Callout.svelte';
  import FieldForm from '../controls/FieldForm.svelte';
  import LinkRow from '../controls/LinkRow.svelte';
  import Page from '../controls/Page.svelte';
  import Section from '../controls/Section.svelte';
  import Switch from '../controls/Switch.svelte';
  import type { Push, PushChange, Snapshot } from '../generated';
  import { attempt, confirm } from '../lib/feedback.svelte';
  import { Remote } from '../lib/remote.svelte';
  import { t } from '../words';
  import Deliveries from './Deliveries.svelte';
  import QrCode from './QrCode.svelte';

  let { snapshot }: { snapshot: Snapshot } = $props();

  const UNCHANGED: PushChange = {
    phone: null,
    server: null,
    token: null,
    alarm: null,
    webhook: null,
    heartbeat: null,
    heartbeat_seconds: null,
    details: null,
  };

  const remote = new Remote<Push>();
  const push = $derived(remote.value);
  const reload = () => remote.load(() => ask({ type: 'push' }));

  // The addresses are secrets, so no snapshot has them. One follows each delivery, though.
  $effect(() => {
    if (snapshot) untrack(reload);
  });

  async function change(changed: Partial<PushChange>) {
    await ask({ type: 'set_push', change: { ...UNCHANGED, ...changed } });
    await reload();
  }

  const flip = (changed: Partial<PushChange>) => attempt(change(changed));
  const save = (changed: Partial<PushChange>) => change(changed).then(() => confirm(t('panel-saved')));
  const copy = (text: string) => attempt(ask({ type: 'copy', text }), t('panel-copied'));
</script>

<Page name="push" title={t('panel-phone')}>
  {#if remote.error}<Callout tone="bad" test="push-error" role="alert"><p>{remote.error}</p></Callout>{/if}
  {#if push}
    {const address = $derived(push.ntfy)}
    <div class="card divided">
      <Switch
        label={t('panel-phone-switch')}
        hint={t('panel-phone-hint')}
        test="phone"
        checked={address !== null}
        onchange={(phone) => flip({ phone })}
      />
      {#if address}
        <div class="padded stack">
          <p>{t('push-subscribe')}</p>
          <QrCode rows={push.qr_code} label={t('panel-phone-code')} />
          <p class="address small selectable" data-test="topic">{address}</p>
        </div>
        <LinkRow label={t('panel-phone-copy')} test="copy-topic" onclick={() => copy(address)} />
      {/if}
      <p class="padded muted small" data-test="who-can-read">
        {t('push-who-can-read', { server: push.server })}
      </p>
    </div>

    {#if push.deliveries.length}<Deliveries deliveries={push.deliveries} ontested={reload} />{/if}

    <div class="card divided">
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
        disabled={!address}
        onchange={(alarm) => flip({ alarm })}
      />
    </div>

    <Section title={t('panel-push-own-server')}>
      <div class="padded stack">
        <FieldForm
          label={t('panel-push-server')}
          action={t('panel-push-use')}
          test="push-server"
          value={push.server}
          onsubmit={(server) => save({ server })}
        />
        {#if address}
          <!-- A token that has been saved is not shown again. -->
          {#key push.has_token}
            <FieldForm
              label={t('panel-push-token')}
              placeholder={push.has_token ? t('panel-push-token-saved') : undefined}
              action={t('panel-save')}
              test="push-token"
              required={false}
              onsubmit={(token) => save({ token })}
            />
          {/key}
        {/if}
      </div>
    </Section>

    <Section title={t('panel-push-others')}>
      <div class="padded stack">
        <FieldForm
          label={t('panel-push-webhook')}
          action={t('panel-save')}
          test="push-webhook"
          value={push.webhook ?? ''}
          required={false}
          onsubmit={(webhook) => save({ webhook })}
        />
        <FieldForm
          label={t('panel-push-heartbeat')}
          action={t('panel-save')}
          test="push-heartbeat"
          value={push.heartbeat ?? ''}
          required={false}
          onsubmit={(heartbeat) => save({ heartbeat })}
        />
      </div>
    </Section>
  {/if}
</Page>

<style>
  .address {
    overflow-wrap: anywhere;
    text-align: center;
  }
</style>
