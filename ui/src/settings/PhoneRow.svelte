<!-- Leads to the page of phone alerts, and says whether they are on. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { ask } from '../backend';
  import Glyph from '../controls/Glyph.svelte';
  import { navigation } from '../lib/navigation.svelte';
  import { Remote } from '../lib/remote.svelte';
  import { session } from '../lib/session.svelte';
  import { t } from '../words';

  const isOn = new Remote<boolean>();

  // A snapshot does not say, since the address is a secret. It is asked again whenever it may have changed.
  $effect(() => {
    void [session.snapshot, navigation.layers];
    untrack(() => isOn.load(async () => (await ask({ type: 'push' })).ntfy !== null));
  });
</script>

<div>
  <button class="row-button" data-test="phone-alerts" onclick={() => navigation.open({ page: 'push' })}>
    <span class="grow">{t('panel-phone')}</span>
    {#if isOn.value !== undefined}
      <span class="muted small" data-test="phone-state">{isOn.value ? t('panel-on') : t('panel-off')}</span>
    {/if}
    <span class="muted"><Glyph name="forward" /></span>
  </button>
</div>
