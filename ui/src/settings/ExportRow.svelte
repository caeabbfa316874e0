<!-- Writes the file for a server, and offers to turn this computer's phone alerts off. -->
<script lang="ts">
  import { ask, choosePath } from '../backend';
  import Callout from '../controls/Callout.svelte';
  import LinkRow from '../controls/LinkRow.svelte';
  import type { Exported } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import { focusPageTitle } from '../lib/focus';
  import { changePush } from '../push/change';
  import { t } from '../words';

  let exported = $state<Exported>();

  async function save() {
    const path = await choosePath('export', t('panel-export'));
    if (path !== null) exported = await ask({ type: 'export', path });
  }

  async function turnPhoneOff() {
    await changePush({ phone: false });
    if (exported) exported.has_phone_alerts = false;
    focusPageTitle();
  }
</script>

<LinkRow glyph="file" label={t('panel-export')} test="export" onclick={() => attempt(save())} />
{#if exported}
  <div class="padded" role="status">
    <Callout tone="good" test="exported">
      <p><strong>{t('panel-exported')}</strong></p>
      {#each exported.notes as note (note)}<p class="selectable">{note}</p>{/each}
      {#if exported.has_phone_alerts}
        <p>{t('export-phone-twice')}</p>
        <div>
          <button
            class="button compact"
            data-test="phone-off"
            onclick={() => attempt(turnPhoneOff(), t('panel-saved'))}
          >
            {t('panel-export-phone-off')}
          </button>
        </div>
      {/if}
    </Callout>
  </div>
{/if}
