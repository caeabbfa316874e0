<script lang="ts">
  import { ask } from '../backend';
  import LinkRow from '../controls/LinkRow.svelte';
  import QuietHours from '../controls/QuietHours.svelte';
  import Section from '../controls/Section.svelte';
  import Switch from '../controls/Switch.svelte';
  import type { Preferences, Snapshot } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import { t } from '../words';
  import PhoneRow from './PhoneRow.svelte';

  let { snapshot }: { snapshot: Snapshot } = $props();

  // Runs ahead of the snapshot, so that a second quick change does not undo the first.
  let preferences = $derived(snapshot.preferences);

  async function change(changed: Partial<Preferences>): Promise<boolean> {
    preferences = { ...preferences, ...changed };
    const isSaved = await attempt(ask({ type: 'set_preferences', preferences }));
    if (!isSaved) preferences = snapshot.preferences;
    return isSaved;
  }

  const sendTest = () => attempt(ask({ type: 'test_notification' }), t('panel-test-sent'));
</script>

<Section title={t('panel-notifications')}>
  <Switch
    label={t('panel-sound')}
    test="sound"
    checked={preferences.sound}
    onchange={(sound) => change({ sound })}
  />
  <Switch
    label={t('panel-hide-details')}
    hint={t('panel-hide-details-hint')}
    test="hide-details"
    checked={preferences.hide_details}
    onchange={(hide_details) => change({ hide_details })}
  />
  <Switch
    label={t('panel-outage-alerts')}
    hint={t('panel-outage-alerts-hint')}
    test="outage-alerts"
    checked={preferences.outage_alerts}
    onchange={(outage_alerts) => change({ outage_alerts })}
  />
  <QuietHours
    label={t('panel-quiet-hours')}
    hint={t('panel-quiet-hours-hint')}
    hours={preferences.quiet_hours}
    last={snapshot.last_quiet_hours}
    onchange={(quiet_hours) => change({ quiet_hours })}
  />
  <LinkRow label={t('panel-send-test')} test="test-notification" onclick={sendTest} />
  <PhoneRow />
</Section>
