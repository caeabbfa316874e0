<!-- Whether the mailboxes are watched, live from the beacons, with a way on wherever they are not. -->
<script lang="ts">
  import type { Shell } from '../backend';
  import Glyph from '../controls/Glyph.svelte';
  import Page from '../controls/Page.svelte';
  import ToneGlyph from '../controls/ToneGlyph.svelte';
  import type { MailboxView, Snapshot } from '../generated';
  import { coverageOf, isWatchedThroughQmail, titleOf } from '../lib/mailbox';
  import { navigation } from '../lib/navigation.svelte';
  import { session } from '../lib/session.svelte';
  import { isDeclined, isTroubled, mailboxTone, toneGlyph, worstFirst, type Tone } from '../lib/tone';
  import { notesOf } from '../remedies/notes';
  import Notes from '../remedies/Notes.svelte';
  import PhoneRow from '../settings/PhoneRow.svelte';
  import { t } from '../words';

  interface Props {
    addresses: string[];
    snapshot: Snapshot;
    shell: Shell;
    /** Whoever has had a mailbox before has had the choice of starting at login. */
    isFirst: boolean;
  }

  const TESTING = { tone: 'idle', message: 'panel-result-testing' } as const;

  let { addresses, snapshot, shell, isFirst }: Props = $props();

  let choseLogin = $state<boolean>();

  const startsAtLogin = $derived(choseLogin ?? (shell.start_at_login || isFirst));
  const mailboxes = $derived(snapshot.mailboxes.filter(({ address }) => addresses.includes(address)));
  const notices = $derived(
    snapshot.notices.filter(({ mailbox }) => mailbox === null || addresses.includes(mailbox)),
  );
  const { tone, message } = $derived(
    mailboxes.map(resultOf).sort((a, b) => worstFirst(a.tone, b.tone))[0] ?? TESTING,
  );

  function resultOf(mailbox: MailboxView): { tone: Tone; message: string } {
    if (mailbox.paused) return { tone: 'warn', message: 'panel-result-paused' };
    if (mailbox.coverage === 'full') return { tone: 'good', message: 'panel-result-full' };
    const isWell = !mailbox.beacons.some(isTroubled);
    if (isWatchedThroughQmail(mailbox))
      return { tone: isWell ? 'info' : 'warn', message: 'panel-result-with-qmail' };
    if (isWell && !mailbox.beacons.some(isDeclined)) return TESTING;
    if (mailbox.coverage === 'partial')
      return { tone: isWell ? 'info' : 'warn', message: 'panel-result-partial' };
    return { tone: isWell ? 'info' : 'bad', message: 'panel-result-none' };
  }

  async function finish() {
    // A failure is shown on the main page, and must not hold the user here.
    if (startsAtLogin !== shell.start_at_login) await session.startAtLogin(startsAtLogin);
    navigation.home();
  }
</script>

<Page name="test" title={t('panel-result')} onback={null}>
  <p class="result" data-tone={tone} aria-live="polite" data-test="result">
    <span class="badge"><Glyph name={toneGlyph[tone]} size={1.375} /></span>
    <strong>{t(message)}</strong>
  </p>
  <div class="card divided">
    {#each mailboxes as mailbox (mailbox.address)}
      <p class="padded cluster" data-test="added">
        <ToneGlyph tone={mailboxTone(mailbox)} />
        <bdi class="grow clip"><strong>{titleOf(mailbox)}</strong></bdi>
        <span class="muted small">{coverageOf(mailbox)}</span>
      </p>
    {/each}
  </div>
  <Notes notes={notesOf(notices, mailboxes)} />
  <div class="card"><PhoneRow /></div>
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
    <button class="button primary" data-test="done" onclick={finish}>{t('panel-done')}</button>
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
  button {
    min-width: 5rem;
    margin-left: auto;
  }
</style>
