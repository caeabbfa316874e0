<!-- Whether the mailbox is watched, live from the beacons, with a way on wherever it is not. -->
<script lang="ts">
  import type { Shell } from '../backend';
  import Diagnosis from '../beacon/Diagnosis.svelte';
  import { sharesAdvice } from '../beacon/lines';
  import Glyph from '../controls/Glyph.svelte';
  import Page from '../controls/Page.svelte';
  import type { MailboxView, Snapshot } from '../generated';
  import { navigation } from '../lib/navigation.svelte';
  import { session } from '../lib/session.svelte';
  import { isTroubled, toneGlyph } from '../lib/tone';
  import AddressCorrection from '../mailbox/AddressCorrection.svelte';
  import Notices from '../remedies/Notices.svelte';
  import { unsaid } from '../remedies/unsaid';
  import { t } from '../words';

  interface Props {
    address: string;
    /** Missing until a snapshot has it. */
    mailbox: MailboxView | undefined;
    snapshot: Snapshot;
    shell: Shell;
    /** It is not yet known whether the question must be asked. */
    isTesting: boolean;
    wasTyped: boolean;
    onback: () => void;
    oncorrected: (address: string) => void;
  }

  let { address, mailbox, snapshot, shell, isTesting, wasTyped, onback, oncorrected }: Props = $props();

  let choseLogin = $state<boolean>();

  // Whoever adds a second mailbox has had the choice before.
  const startsAtLogin = $derived(choseLogin ?? (shell.start_at_login || snapshot.mailboxes.length <= 1));
  const notices = $derived(snapshot.notices.filter((notice) => [address, null].includes(notice.mailbox)));
  const { tone, message } = $derived.by(() => {
    if (!mailbox || isTesting) return { tone: 'idle', message: 'panel-result-testing' } as const;
    if (mailbox.paused) return { tone: 'warn', message: 'panel-result-paused' } as const;
    if (mailbox.coverage === 'full') return { tone: 'good', message: 'panel-result-full' } as const;
    if (mailbox.locked && mailbox.only_with_qmail)
      return { tone: 'info', message: 'panel-result-with-qmail' } as const;
    if (!mailbox.beacons.some(isTroubled)) return { tone: 'idle', message: 'panel-result-testing' } as const;
    if (mailbox.coverage === 'partial') return { tone: 'warn', message: 'panel-result-partial' } as const;
    return { tone: 'bad', message: 'panel-result-none' } as const;
  });

  async function finish() {
    // A failure is shown on the main page, and must not hold the user here.
    if (startsAtLogin !== shell.start_at_login) await session.startAtLogin(startsAtLogin);
    navigation.home();
  }
</script>

<Page name="test" title={address} {onback}>
  <p class="result" data-tone={tone} aria-live="polite" data-test="result">
    <span class="badge"><Glyph name={toneGlyph[tone]} size={1.375} /></span>
    <strong>{t(message)}</strong>
  </p>
  {#if mailbox}
    <div class="card divided">
      {#each mailbox.beacons as beacon, place (beacon.raida)}
        {const explains = $derived(isTroubled(beacon) && !sharesAdvice(beacon, mailbox.beacons[place + 1]))}
        <Diagnosis {mailbox} {beacon} {explains} />
      {/each}
    </div>
    {#if wasTyped}<div class="card"><AddressCorrection {address} {oncorrected} /></div>{/if}
  {/if}
  <Notices notices={unsaid(notices, mailbox ? [mailbox] : [])} />
  <p class="caption">{t('panel-result-hint')}</p>

  {#snippet footer()}
    <label>
      <input
        type="checkbox"
        data-test="start-at-login"
        bind:checked={() => startsAtLogin, (checked) => (choseLogin = checked)}
      />
      {t('panel-start-at-login')}
    </label>
    <button
      class={['button', { primary: tone !== 'bad' }]}
      disabled={isTesting}
      data-test="done"
      onclick={finish}
    >
      {tone === 'bad' ? t('panel-finish-anyway') : t('panel-done')}
    </button>
  {/snippet}
</Page>

<style>
  .result,
  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  .result {
    gap: 0.75rem;
    padding: 0.25rem;
    font-size: 1.0625rem;
    line-height: 1.25;
  }
  .badge {
    padding: 0.5625rem;
    border-radius: 50%;
    background: var(--tint);
    color: var(--tone);
  }
  input {
    flex: none;
    width: 1rem;
    height: 1rem;
    margin: 0;
    accent-color: var(--accent-solid);
  }
  button {
    min-width: 5rem;
    margin-left: auto;
  }
</style>
