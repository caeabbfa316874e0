<script lang="ts">
  import { ask } from '../backend';
  import Section from '../controls/Section.svelte';
  import Switch from '../controls/Switch.svelte';
  import type { Preferences } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import TimeSelect from './TimeSelect.svelte';

  const NIGHT = { from: '22:00', to: '08:00' };

  let { saved }: { saved: Preferences } = $props();

  // Runs ahead of the snapshot, so that a second quick change does not undo the first.
  let preferences = $derived(saved);

  async function change(changed: Partial<Preferences>): Promise<boolean> {
    preferences = { ...preferences, ...changed };
    const isSaved = await attempt(ask({ type: 'set_preferences', preferences }));
    if (!isSaved) preferences = saved;
    return isSaved;
  }

  const sendTest = () => attempt(ask({ type: 'test_notification' }), 'Test notification sent');
</script>

<Section title="Notifications">
  <Switch
    label="Play a sound"
    test="sound"
    checked={preferences.sound}
    onchange={(sound) => change({ sound })}
  />
  <Switch
    label="Hide sender and subject"
    hint="In notifications and the tray menu"
    test="hide-details"
    checked={preferences.hide_details}
    onchange={(hide_details) => change({ hide_details })}
  />
  <Switch
    label="Outage alerts"
    hint="When a beacon stays down, and when it is back"
    test="outage-alerts"
    checked={preferences.outage_alerts}
    onchange={(outage_alerts) => change({ outage_alerts })}
  />
  <div>
    <Switch
      label="Quiet hours"
      hint="Hold notifications, then show one summary"
      test="quiet-hours"
      checked={preferences.quiet_hours !== null}
      onchange={(on) => change({ quiet_hours: on ? NIGHT : null })}
    />
    {#if preferences.quiet_hours}
      {const hours = $derived(preferences.quiet_hours)}
      <div class="hours cluster">
        <TimeSelect
          label="From"
          test="quiet-from"
          time={hours.from}
          onchange={(from) => change({ quiet_hours: { ...hours, from } })}
        />
        <TimeSelect
          label="until"
          test="quiet-to"
          time={hours.to}
          onchange={(to) => change({ quiet_hours: { ...hours, to } })}
        />
      </div>
    {/if}
  </div>
  <div>
    <button class="row-button link" data-test="test-notification" onclick={sendTest}>
      Send a test notification
    </button>
  </div>
</Section>

<style>
  .hours {
    padding: 0 0.75rem 0.625rem;
  }
</style>
