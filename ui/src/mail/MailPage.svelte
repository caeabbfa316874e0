<script lang="ts">
  import { ask } from '../backend';
  import Callout from '../controls/Callout.svelte';
  import FactList, { type Fact } from '../controls/FactList.svelte';
  import Glyph from '../controls/Glyph.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import Page from '../controls/Page.svelte';
  import Switch from '../controls/Switch.svelte';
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
  import { senderOf, tagsOf } from './words';

  /** `listed` is shown while the servers that store the mail are being asked. */
  let { listed, snapshot }: { listed: MailView; snapshot: Snapshot } = $props();

  let wasMarked = $state(false);

  const trace = new Remote<Trace>();
  const mail = $derived(trace.value ?? listed);
  const mailbox = $derived(session.mailbox(mail.mailbox));
  const revision = $derived(snapshot.tells_revision);
  const isFetched = $derived(mail.progress === 'downloaded' || mail.progress === 'read');

  function load() {
    const { guid } = listed;
    if (guid !== null) trace.load(() => ask({ type: 'trace', guid }));
  }

  $effect(() => {
    void revision;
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
    ].flat();
  });

  function toneOf(isAwaited: boolean, canDownload: boolean | null): Tone {
    if (mail.removed || mail.kind !== 'mail') return 'info';
    if (!isAwaited) return isFetched ? 'good' : 'bad';
    if (isFetched) return 'warn';
    if (canDownload === null) return 'idle';
    return canDownload ? 'good' : 'bad';
  }

  async function markSeen() {
    focusPageTitle();
    wasMarked = await attempt(ask({ type: 'mark_seen', id: mail.id }));
  }
</script>

{#snippet whereItIs({ can_download, servers_down, advice, remedies }: Trace)}
  <!-- A notice, and mail that is lost or removed, have nothing to download. Attachments always need the servers. -->
  {const isAwaited = $derived(
    isFetched ? remedies.includes('show_network') : remedies.length > 0 && !mail.removed,
  )}
  <Callout tone={toneOf(isAwaited, can_download)} test="trace">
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
        {#each servers_down as raida (raida)}<span class="tag card">
            {t('panel-raida', { raida })}
          </span>{/each}
      </p>
    {/if}
    <!-- Open QMail is at the foot of the page. -->
    <Remedies remedies={remedies.filter((remedy) => remedy !== 'open_qmail')} {mailbox} />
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
    {const tags = $derived(tagsOf(mail, snapshot.muted_senders))}
    {#if tags.length}
      <p class="cluster">
        {#each tags as tag (tag)}<span class="tag" data-tone="idle">{tag}</span>{/each}
      </p>
    {/if}
    <Journey progress={mail.progress} />
  </div>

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

  <div class="card divided">
    <FactList {facts} />
    {#if mail.guid !== null}
      {const text = $derived(mail.guid)}
      <p class="id small">
        <span class="muted">{t('panel-id')}</span>
        <span class="grow selectable" data-test="guid">{text}</span>
        <IconButton
          glyph="copy"
          label={t('panel-copy-id')}
          data-test="copy-id"
          onclick={() => attempt(ask({ type: 'copy', text }), t('panel-copied'))}
        />
      </p>
    {/if}
    {#if mail.sender !== null}
      {const sender = $derived(mail.sender)}
      <Switch
        label={t('panel-mute')}
        hint={t('panel-mute-hint')}
        test="mute"
        checked={snapshot.muted_senders.includes(sender)}
        onchange={(muted) => attempt(ask({ type: 'mute', sender, muted }))}
      />
    {/if}
  </div>
  <p class="caption selectable" data-test="what-starts">{whatStarts(mailbox)}</p>

  {#snippet footer()}
    <span>
      {#if mail.unseen && !wasMarked}
        <button class="button" data-test="mark-seen" onclick={markSeen}>{t('mark-seen')}</button>
      {/if}
    </span>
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
  .id {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    padding: 0.125rem 0.375rem 0.125rem 0.75rem;
  }
  .id .grow {
    text-align: right;
  }
</style>
