<script lang="ts">
  import IconButton from '../controls/IconButton.svelte';
  import type { MailView, Snapshot } from '../generated';
  import { clock } from '../lib/clock.svelte';
  import { titleOf } from '../lib/mailbox';
  import { navigation } from '../lib/navigation.svelte';
  import { session } from '../lib/session.svelte';
  import { openQmail, whatStarts } from '../remedies/qmail';
  import { format, t } from '../words';
  import { markSeen } from './marks';
  import { senderOf, tagsOf } from './words';

  interface Props {
    mail: MailView;
    snapshot: Snapshot;
    tabindex: number;
    onmarked: () => void;
  }

  let { mail, snapshot, tabindex, onmarked }: Props = $props();

  let opener: HTMLElement;

  const mailbox = $derived(session.mailbox(mail.mailbox));
  const inPlaceOfSubject = $derived(mail.guid === null ? t('panel-only-counted') : t('panel-no-subject-yet'));

  function mark() {
    opener.focus();
    onmarked();
    markSeen(mail.id);
  }
</script>

<div
  class={['row', { unseen: mail.unseen, uncollected: mail.uncollected }]}
  data-test="tell"
  data-unseen={mail.unseen}
>
  <button
    bind:this={opener}
    class="opener"
    {tabindex}
    data-test="open-mail"
    onclick={() => navigation.open({ page: 'mail', mail })}
  >
    <span class="line">
      {#if mail.unseen}<span class="spoken-only">{t('panel-new')}</span>{/if}
      <bdi class="sender clip" title={mail.sender} data-test="sender">{senderOf(mail)}</bdi>
      {#each tagsOf(mail, snapshot) as tag (tag)}
        <span class="tag clip" data-tone="idle">{tag}</span>
      {/each}
    </span>
    <span class="line muted small">
      {#if snapshot.mailboxes.length > 1}
        <bdi class="tag clip" data-tone="info">{mailbox ? titleOf(mailbox) : mail.mailbox}</bdi>
      {/if}
      {#if mail.subject}
        <bdi class="clip grow" title={mail.subject} data-test="subject">{mail.subject}</bdi>
      {:else}
        <span class="clip grow">{inPlaceOfSubject}</span>
      {/if}
    </span>
  </button>
  <span class="actions">
    <time class="muted small" datetime={mail.time}>{format().timeOrDay(mail.time, clock.now)}</time>
    <span>
      {#if mail.unseen}
        <IconButton glyph="check" label={t('mark-seen')} {tabindex} data-test="mark-seen" onclick={mark} />
      {/if}
      <IconButton
        glyph="open"
        label={t('open-qmail')}
        title="{t('open-qmail')}&#10;{whatStarts(mailbox)}"
        {tabindex}
        data-test="row-open-qmail"
        onclick={() => openQmail(mailbox)}
      />
    </span>
  </span>
</div>

<style>
  .row {
    position: relative;
    display: flex;
    height: 100%;
    padding-right: 0.5rem;
  }
  .row::after {
    content: '';
    position: absolute;
    inset: auto 0 0 1.5rem;
    border-top: 1px solid var(--line);
  }
  .row:hover {
    background: var(--page);
  }
  :is(.unseen, .uncollected)::before {
    content: '';
    position: absolute;
    top: 0.8125rem;
    left: 0.5625rem;
    width: 0.5rem;
    height: 0.5rem;
    border: 0.09375rem solid var(--accent);
    border-radius: 50%;
  }
  .row.unseen::before {
    border-width: 0.25rem;
  }
  .opener {
    flex: 1;
    min-width: 0;
    padding: 0 0.25rem 0 1.5rem;
    border-radius: 0.375rem;
    outline-offset: -2px;
  }
  .line {
    display: flex;
    align-items: baseline;
    gap: 0.375rem;
  }
  .line + .line {
    margin-top: 0.125rem;
  }
  .unseen .sender {
    font-weight: 600;
  }
  .tag {
    flex: 0 1 auto;
    min-width: 1.5rem;
    max-width: 50%;
    font-weight: 400;
  }
  .actions {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: flex-end;
    justify-content: center;
    padding-top: 0.3125rem;
    color: var(--muted);
  }
  .unseen .actions {
    color: var(--accent);
  }
  .actions > span {
    display: flex;
  }
  time {
    padding-right: 0.3125rem;
    white-space: nowrap;
  }
  .actions :global(.button.plain) {
    min-height: 1.5rem;
    padding: 0 0.25rem;
    outline-offset: -2px;
  }
  .row:not(.unseen, :hover, :focus-within) .actions > span {
    opacity: 0;
  }
</style>
