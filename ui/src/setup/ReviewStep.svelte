<!-- What the test of the drafts showed. Nothing has been changed yet. -->
<script lang="ts">
  import Page from '../controls/Page.svelte';
  import Section from '../controls/Section.svelte';
  import Switch from '../controls/Switch.svelte';
  import ToneGlyph from '../controls/ToneGlyph.svelte';
  import type { BeaconView, MailboxView } from '../generated';
  import { titleOf } from '../lib/mailbox';
  import type { Tone } from '../lib/tone';
  import { t } from '../words';
  import type { Plan } from './steps';

  let {
    plans = $bindable(),
    onback,
    oncontinue,
  }: { plans: Plan[]; onback: () => void; oncontinue: () => void } = $props();

  function outcome({ state, cause, meaning }: BeaconView): [Tone, string] {
    if (state === 'reachable') return ['good', t('panel-review-accepted')];
    if (cause === 'key_locked') return ['idle', t('panel-review-answers')];
    return [state === 'rejected' ? 'bad' : 'warn', meaning];
  }

  function conclusion({ locked, beacons }: MailboxView): string | undefined {
    if (locked) return t('panel-review-locked');
    if (beacons.some(({ state }) => state === 'rejected')) return t('panel-review-refused');
    return beacons.some(({ state }) => state !== 'reachable') ? t('panel-review-offline') : undefined;
  }
</script>

<Page name="review" title={t('panel-review')} {onback}>
  <p class="muted">{t('panel-review-hint')}</p>
  {#each plans as plan, place (place)}
    {const { mailbox, replaces } = $derived(plan)}
    <Section title={plan.name.trim() || titleOf(mailbox)} test="draft">
      <div class="padded stack small">
        {#each mailbox.beacons as beacon (beacon.raida)}
          {const [tone, words] = $derived(outcome(beacon))}
          <p class="beacon">
            <ToneGlyph {tone} />
            <span class="grow"><strong>{t('panel-raida', { raida: beacon.raida })}</strong> {words}</span>
          </p>
        {/each}
      </div>
      {#if conclusion(mailbox)}<p class="padded" data-test="conclusion">{conclusion(mailbox)}</p>{/if}
      {#if replaces !== null}
        <p class="padded small selectable" data-test="kept">
          {t('panel-review-present', { address: mailbox.address, source: replaces })}
        </p>
        <Switch
          label={t('panel-review-replace')}
          hint={plan.path}
          test="replace-source"
          checked={!plan.keepsSource}
          onchange={async (isOn) => ((plan.keepsSource = !isOn), true)}
        />
      {/if}
    </Section>
  {/each}

  {#snippet footer()}
    <span></span>
    <button class="button primary" data-test="go-on" onclick={oncontinue}>{t('panel-continue')}</button>
  {/snippet}
</Page>

<style>
  .beacon {
    display: flex;
    gap: 0.375rem;
  }
</style>
