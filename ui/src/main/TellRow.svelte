<script lang="ts">
  import { ask } from '../backend';
  import IconButton from '../controls/IconButton.svelte';
  import type { TellView } from '../generated';
  import { clock } from '../lib/clock.svelte';
  import { attempt } from '../lib/feedback.svelte';
  import { format } from '../lib/format';

  /** `mailbox` is given only where there are several. */
  let { tell, mailbox }: { tell: TellView; mailbox: string | undefined } = $props();

  const kindTags = { mail: '', receipt: 'Receipt', deletion: 'Deletion', other: 'Not mail' };

  let row: HTMLElement;

  const sender = $derived(tell.sender_name ?? tell.sender ?? 'Sender not known');
  const tags = $derived(
    [kindTags[tell.kind], tell.edit && 'Edited', tell.backlog && 'Backlog', tell.blocked && 'Blocked'].filter(
      Boolean,
    ),
  );
  const facts = $derived(
    [
      tell.sender === null && 'Only counted by the beacon',
      tell.size !== null && format.size(tell.size),
      tell.attachments && `${format.count(tell.attachments)} attachment${tell.attachments === 1 ? '' : 's'}`,
    ]
      .filter(Boolean)
      .join(' · '),
  );
  // Backlog all arrives at once, so only the sender's clock says anything about it.
  const when = $derived((tell.backlog && tell.sent) || tell.arrived);
  const times = $derived(
    `${tell.sent ? `Sent ${format.exact(tell.sent)}\n` : ''}Noticed ${format.exact(tell.arrived)}`,
  );

  function markSeen() {
    row.focus();
    attempt(ask({ type: 'mark_seen', id: tell.id }));
  }
</script>

<li bind:this={row} tabindex="-1" class={{ unseen: tell.unseen }} data-test="tell" data-unseen={tell.unseen}>
  <div class="grow">
    <p>
      {#if tell.unseen}<span class="spoken-only">New:</span>{/if}
      <bdi class="sender clip" title={tell.sender} data-test="sender">{sender}</bdi>
      {#each tags as tag (tag)}<span class="tag" data-tone="idle">{tag}</span>{/each}
      <time class="muted small" datetime={when} title={times}>{format.timeOrDay(when, clock.now)}</time>
    </p>
    <p class="muted small">
      {#if tell.subject}<bdi class="subject clip" title={tell.subject} data-test="subject">
          {tell.subject}
        </bdi>{/if}
      <span>{facts}</span>
    </p>
    {#if mailbox}<p class="muted small clip">To <bdi>{mailbox}</bdi></p>{/if}
  </div>
  {#if tell.unseen}
    <IconButton
      glyph="check"
      label="Mark as seen"
      aria-label="Mark as seen: {sender}"
      data-test="mark-seen"
      onclick={markSeen}
    />
  {/if}
</li>

<style>
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.25rem;
    padding: 0.375rem 0.75rem 0.375rem 1.375rem;
    color: var(--accent);
  }
  .unseen {
    padding-right: 0.3125rem;
  }
  .unseen::before {
    content: '';
    position: absolute;
    top: 0.75rem;
    left: 0.5rem;
    border: 0.21875rem solid;
    border-radius: 50%;
  }
  p:not(.clip) {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.375rem;
  }
  .sender {
    flex: 1 1 4rem;
    max-width: max-content;
    color: var(--text);
  }
  .unseen .sender {
    font-weight: 600;
  }
  .subject {
    flex: 1 1 6rem;
  }
  time {
    margin-left: auto;
  }
</style>
