<script lang="ts">
  import { ask } from '../backend';
  import Callout from '../controls/Callout.svelte';
  import LinkRow from '../controls/LinkRow.svelte';
  import Section from '../controls/Section.svelte';
  import type { PushDelivery, PushService } from '../generated';
  import { clock } from '../lib/clock.svelte';
  import { clearFeedback, confirm } from '../lib/feedback.svelte';
  import { format, t } from '../words';

  let { deliveries, ontested }: { deliveries: PushDelivery[]; ontested: () => void } = $props();

  const names: Record<PushService, string> = $derived({
    ntfy: t('push-service-ntfy'),
    webhook: t('push-service-webhook'),
    heartbeat: t('push-service-heartbeat'),
    alarm: t('push-service-alarm'),
  });

  let isTesting = $state(false);

  async function test() {
    if (isTesting) return;
    isTesting = true;
    // A failure shows in its service's row.
    await ask({ type: 'test_push' }).then(() => confirm(t('push-tested')), clearFeedback);
    isTesting = false;
    ontested();
  }
</script>

<Section title={t('panel-push-deliveries')} test="deliveries">
  <LinkRow
    label={isTesting ? t('panel-push-testing') : t('panel-push-test')}
    test="test-push"
    aria-busy={isTesting}
    onclick={test}
  />
  {#each deliveries as { service, last_delivered, failure } (service)}
    <div class="padded stack">
      <p class="cluster spread">
        <span>{names[service]}</span>
        <span class="muted small">
          {last_delivered
            ? t('push-last-delivered', { time: format().moment(last_delivered, clock.now) })
            : t('push-never-delivered')}
        </span>
      </p>
      {#if failure}<Callout tone="bad" test="push-failure" role="alert"><p>{failure}</p></Callout>{/if}
    </div>
  {/each}
</Section>
