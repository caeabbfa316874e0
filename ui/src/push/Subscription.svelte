<!-- How to subscribe. Only the Android app takes a link. The iPhone's needs the topic and the server apart. -->
<script lang="ts">
  import { ask } from '../backend';
  import IconButton from '../controls/IconButton.svelte';
  import type { Push } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import { t } from '../words';
  import QrCode from './QrCode.svelte';

  let { push, topic }: { push: Push; topic: string } = $props();
</script>

{#snippet copyable(text: string, label: string, test: string)}
  <div class="copyable">
    <code class="grow small selectable" data-test={test}>{text}</code>
    <IconButton
      glyph="copy"
      {label}
      data-test="copy-{test}"
      onclick={() => attempt(ask({ type: 'copy', text }), t('panel-copied'))}
    />
  </div>
{/snippet}

<div class="padded stack">
  <p>{t('panel-phone-install')}</p>
  {#if push.android_link}
    <p>{t('panel-phone-android')}</p>
    <QrCode rows={push.qr_code} label={t('panel-phone-code')} />
  {/if}
  <p>{push.android_link ? t('push-iphone') : t('push-by-hand')}</p>
  {@render copyable(topic, t('panel-phone-copy-topic'), 'topic')}
  {#if !push.is_public_server}
    <p>{t('push-other-server')}</p>
    {@render copyable(push.server, t('panel-phone-copy-server'), 'server')}
    <p class="muted small">{t('push-upstream')}</p>
  {/if}
</div>

<style>
  .copyable {
    display: flex;
    align-items: center;
    padding-inline-start: 0.5rem;
    border: 1px solid var(--line);
    border-radius: 0.4375rem;
  }
  code {
    overflow-wrap: anywhere;
  }
</style>
