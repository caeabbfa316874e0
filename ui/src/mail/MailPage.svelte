<script lang="ts">
  import { ask, readMail, traceMail } from '../backend';
  import Callout from '../controls/Callout.svelte';
  import FactList, { type Fact } from '../controls/FactList.svelte';
  import Glyph from '../controls/Glyph.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import Page from '../controls/Page.svelte';
  import type { MailView, Snapshot, Trace } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import { focusPageTitle } from '../lib/focus';
  import { titleOf } from '../lib/mailbox';
  import { Remote } from '../lib/remote.svelte';
  import { session } from '../lib/session.svelte';
  import type { Tone } from '../lib/tone';
  import { openQmail, whatStarts } from '../remedies/qmail';
  import Remedies from '../remedies/Remedies.svelte';
  import { format, t } from '../words';
  import Journey from './Journey.svelte';
  import { markNew, markSeen } from './marks';
  import SenderChoice from './SenderChoice.svelte';
  import { senderOf, tagsOf } from './words';

  /** `listed` is shown until the mail has been read afresh. */
  let { listed, snapshot }: { listed: MailView; snapshot: Snapshot } = $props();

  const [fresh, trace] = [new Remote<MailView | undefined>(), new Remote<Trace>()];
  const mail = $derived(fresh.value ?? listed);
  const { id, guid, progress, removed, lost } = $derived(mail);
  const mailbox = $derived(session.mailbox(mail.mailbox));
  const revision = $derived(snapshot.tells_revision);
  const isFetched = $derived(progress === 'downloaded' || progress === 'read');

  $effect(() => {
    void revision;
    const asked = id;
    fresh.load(() => readMail(asked));
  });

  function load() {
    if (guid !== null) trace.load(() => traceMail(id));
  }

  // The servers are asked again only when the mail has moved on.
  $effect(() => {
    void [progress, removed, lost];
    load();
  });

  const facts = $derived.by(() => {
    const { exact, size, count } = format();
    const fact = (id: string, label: string, value: string | null): Fact[] =>
      value ? [{ id, label, value }] : [];
    return [
      fact('from', t('panel-from'), mail.sender),
      fact('to', t('panel-to'), mailbox ? titleOf(mailbox) : mail.mailbox),
      fact('sent', t('panel-sent'), mail.sent && exact(mail.sent)),
      fact('arrived', t('panel-arrived'), exact(mail.arrived)),
      fact(
        'beacon',
        t('panel-beacon'),
        mail.raida === null ? t('panel-via-qmail') : t('panel-raida', { raida: mail.raida }),
      ),
      fact('size', t('panel-size'), mail.total_size === null ? null : size(mail.total_size)),
      fact('attachments', t('panel-attachments'), mail.attachments ? count(mail.attachments) : null),
      fact('id', t('panel-id'), guid),
    ].flat();
  });

  function toneOf(isAwaited: boolean, { can_download, servers_down }: Trace): Tone {
    if (mail.removed || mail.kind !== 'mail') return 'info';
    if (!isAwaited) return isFetched ? 'good' : 'bad';
    if (isFetched) return 'warn';
    if (can_download === null) return 'idle';
    if (!can_download) return 'bad';
    return servers_down.length ? 'info' : 'good';
  }

  function toggleSeen() {
    focusPageTitle();
    if (mail.unseen) markSeen(id);
    else attempt(markNew([id]));
  }
</script>

{#snippet whereItIs(found: Trace)}
  {const { can_download, servers_down, advice, remedies } = $derived(found)}
  <!-- A notice, and mail that is lost or removed, have nothing to download. Attachments always need the servers. -->
  {const isAwaited = $derived(
    isFetched ? remedies.includes('show_network') : remedies.length > 0 && !mail.removed,
  )}
  <Callout tone={toneOf(isAwaited, found)} test="trace">
    {#if isAwaited && (can_download === false || isFetched)}
      <p data-test="can-download"><strong>{advice}</strong></p>
    {:else}
      {#if isAwaited}
        <p data-test="can-download">
          <strong>{can_download ? t('panel-download-yes') : t('panel-download-unknown')}</strong>
        </p>
      {/if}
      <p data-test="advice">{advice}</p>
    {/if}
    {#if isAwaited && servers_down.length}
      <p class="cluster" data-test="servers-down">
        {t('panel-servers-down')}
        {#each servers_down as raida (raida)}<span class="tag card" data-tone="bad">
            {t('panel-raida', { raida })}
          </span>{/each}
      </p>
    {/if}
    <!-- Open QMail is at the foot of the page. -->
    <Remedies
      remedies={remedies.filter((remedy) => remedy !== 'open_qmail')}
      mailboxes={mailbox ? [mailbox] : []}
    />
    {#snippet action()}
      {#if isAwaited && !can_download}
        <IconButton glyph="refresh" label={t('panel-check-again')} data-test="trace-again" onclick={load} />
      {/if}
    {/snippet}
  </Callout>
{/snippet}

<Page name="mail" title={senderOf(mail)}>
  <div class="card padded stack">
    {#if mail.subject}<h2 class="selectable" dir="auto" data-test="subject">{mail.subject}</h2>{/if}
    {const tags = $derived(tagsOf(mail, snapshot))}
    {#if tags.length}
      <p class="cluster">
        {#each tags as tag (tag)}<span class="tag" data-tone="idle">{tag}</span>{/each}
      </p>
    {/if}
    <Journey {progress} />
  </div>
  {#if mail.sender !== null}<div class="card padded">
      <SenderChoice sender={mail.sender} {snapshot} />
    </div>{/if}

  <!-- No control comes after this, since its height changes when the servers answer. -->
  <div aria-live="polite">
    {#if trace.value}
      {@render whereItIs(trace.value)}
    {:else if trace.error}
      <Callout tone="warn" test="trace-error">
        <p>{trace.error}</p>
        {#snippet action()}<button class="link" onclick={load}>{t('panel-try-again')}</button>{/snippet}
      </Callout>
    {:else}
      <Callout tone="idle" test="tracing">
        <p>{mail.guid === null ? t('panel-only-counted') : t('panel-tracing')}</p>
      </Callout>
    {/if}
  </div>

  <div class="card"><FactList {facts} /></div>

  {#snippet footer()}
    <span class="grow cluster">
      <!-- A new button each time, which the second click of a double click does not press. -->
      {#key mail.unseen}
        {#if mail.kind === 'mail'}
          <button class="button" data-test={mail.unseen ? 'mark-seen' : 'mark-new'} onclick={toggleSeen}>
            {mail.unseen ? t('mark-seen') : t('panel-mark-new')}
          </button>
        {/if}
      {/key}
    </span>
    {#if guid !== null}
      <IconButton
        glyph="copy"
        label={t('panel-copy-id')}
        data-test="copy-id"
        onclick={() => attempt(ask({ type: 'copy', text: guid }), t('panel-copied'))}
      />
    {/if}
    <button
      class="button primary"
      title={whatStarts(mailbox)}
      data-test="open_qmail"
      onclick={() => openQmail(mailbox)}
    >
      <Glyph name="open" />{t('open-qmail')}
    </button>
  {/snippet}
</Page>

<style>
  h2 {
    font-size: 0.9375rem;
  }
  .grow {
    flex-basis: auto;
  }
</style>
