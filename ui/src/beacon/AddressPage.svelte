<!-- Changes one beacon's address, or with no `beacon`, adds one. -->
<script lang="ts">
  import { changeMailbox } from '../backend';
  import Choice from '../controls/Choice.svelte';
  import FieldForm from '../controls/FieldForm.svelte';
  import Page from '../controls/Page.svelte';
  import type { BeaconView, MailboxView } from '../generated';
  import { confirm } from '../lib/feedback.svelte';
  import { navigation } from '../lib/navigation.svelte';
  import { t } from '../words';

  const RAIDA_COUNT = 25;
  const FIRST_PORT = 50_000;

  let { mailbox, beacon }: { mailbox: MailboxView; beacon: BeaconView | undefined } = $props();

  let chosen = $state<number>();

  const unused = $derived(
    [...Array(RAIDA_COUNT).keys()].filter((raida) => mailbox.beacons.every((used) => used.raida !== raida)),
  );
  const raida = $derived(beacon?.raida ?? chosen ?? unused[0] ?? 0);

  async function save(endpoint: string) {
    await changeMailbox(mailbox.address, {
      type: 'beacon',
      choice: endpoint ? `${raida}=${endpoint}` : `${raida}`,
    });
    confirm(t('panel-saved'));
    navigation.back();
  }
</script>

<Page name="address" title={beacon ? t('panel-address-title', { raida }) : t('panel-add-beacon')}>
  <p>{beacon ? t('panel-address-now', { endpoint: beacon.endpoint }) : t('panel-add-beacon-hint')}</p>
  {#if !beacon}
    <div class="card padded">
      <Choice
        label={t('panel-server')}
        test="new-raida"
        value={`${raida}`}
        options={unused.map((raida) => ({ value: `${raida}`, label: t('panel-raida', { raida }) }))}
        onchange={(value) => (chosen = Number(value))}
      />
    </div>
  {/if}
  <div class="card">
    <FieldForm
      fields={[
        {
          test: 'endpoint',
          label: t('panel-address-field'),
          placeholder: t('panel-address-example', { address: `192.0.2.7:${FIRST_PORT + raida}` }),
          saved: beacon?.endpoint_source === 'setting' ? beacon.endpoint : '',
        },
      ]}
      action={t('panel-save')}
      hint={t('panel-address-hint')}
      onsubmit={save}
    />
  </div>
</Page>
