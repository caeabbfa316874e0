<!-- The last page of set-up. It shows live whether each mailbox is watched, and the next step if it is not. -->
<script lang="ts">
  import type { Shell } from '../backend';
  import Glyph from '../controls/Glyph.svelte';
  import Page from '../controls/Page.svelte';
  import ToneGlyph from '../controls/ToneGlyph.svelte';
  import type { Snapshot } from '../generated';
  import { coverageOf, titleOf } from '../lib/mailbox';
  import { navigation } from '../lib/navigation.svelte';
  import { session } from '../lib/session.svelte';
  import { mailboxTone, toneGlyph } from '../lib/tone';
  import { notesOf } from '../remedies/notes';
  import Notes from '../remedies/Notes.svelte';
  import PhoneRow from '../settings/PhoneRow.svelte';
  import { t } from '../words';
  import { isTestPending, overallResult } from './result';
  import TestProgress from './TestProgress.svelte';

  let { addresses, snapshot, shell }: { addresses: string[]; snapshot: Snapshot; shell: Shell } = $props();

  const mailboxes = $derived(snapshot.mailboxes.filter(({ address }) => addresses.includes(address)));
  const notices = $derived(
    snapshot.notices.filter(({ mailbox }) => mailbox === null || addresses.includes(mailbox)),
  );
  const { tone, message, isPending } = $derived(overallResult(mailboxes));
  const shownAsProgress = $derived(mailboxes.filter(isTestPending).map(({ beacons }) => beacons[0]?.meaning));
  const notes = $derived(
    notesOf(notices, mailboxes).filter(({ meaning }) => !shownAsProgress.includes(meaning)),
  );

  let startsAtLogin = $derived(shell.start_at_login);

  async function setStartAtLogin(isWanted: boolean) {
    startsAtLogin = isWanted;
    if (!(await session.startAtLogin(isWanted))) startsAtLogin = shell.start_at_login;
  }
</script>

<Page name="test" title={isPending ? t('panel-result-last-step') : t('panel-result')} onback={null}>
  <p class="result" data-tone={tone} aria-live="polite" data-test="result">
    <span class="badge"><Glyph name={toneGlyph[tone]} size={1.375} /></span>
    <strong>{t(message)}</strong>
  </p>
  {#each mailboxes as mailbox (mailbox.address)}
    <div class="card divided">
      <p class="padded cluster" data-test="added">
        <ToneGlyph tone={mailboxTone(mailbox)} />
        <bdi class="grow clip"><strong>{titleOf(mailbox)}</strong></bdi>
        <span class="muted small">{coverageOf(mailbox)}</span>
      </p>
      {#if isTestPending(mailbox)}<TestProgress {mailbox} />{/if}
    </div>
  {/each}
  <Notes {notes} />
  <p class="caption" data-test="result-hint">
    {mailboxes.some(isTestPending) ? t('panel-result-later-hint') : t('panel-result-hint')}
  </p>
  <div class="card"><PhoneRow /></div>

  {#snippet footer()}
    <label>
      <input type="checkbox" data-test="start-at-login" bind:checked={() => startsAtLogin, setStartAtLogin} />
      {t('panel-start-at-login')}
    </label>
    <button class={['button', { primary: !isPending }]} data-test="done" onclick={() => navigation.home()}>
      {isPending ? t('panel-later') : t('panel-done')}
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
  .clip {
    min-width: 5rem;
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
