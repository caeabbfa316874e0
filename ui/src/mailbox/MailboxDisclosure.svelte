<script lang="ts">
  import type { Snippet } from 'svelte';
  import Glyph from '../controls/Glyph.svelte';
  import ToneGlyph from '../controls/ToneGlyph.svelte';
  import type { MailboxView } from '../generated';
  import { format } from '../lib/format';
  import { mailboxTone } from '../lib/tone';

  interface Props {
    mailbox: MailboxView;
    test: string;
    isOpen?: boolean;
    children: Snippet;
  }

  let { mailbox, test, isOpen = false, children }: Props = $props();

  const coverageWords = { full: 'watched', partial: 'partly watched', none: 'not watched' };
</script>

<div class="divided" data-test={test} data-address={mailbox.address}>
  <button class="row-button" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
    <ToneGlyph tone={mailboxTone(mailbox)} />
    <span class="grow cluster">
      <strong class="clip" dir="auto">{mailbox.name ?? mailbox.address}</strong>
      {#if mailbox.unseen}<span class="tag" data-tone="info">{format.count(mailbox.unseen)} new</span>{/if}
      <span class="muted small">{mailbox.paused ? 'paused' : coverageWords[mailbox.coverage]}</span>
    </span>
    <span class="muted"><Glyph name={isOpen ? 'down' : 'forward'} /></span>
  </button>
  {#if isOpen}{@render children()}{/if}
</div>

<style>
  strong {
    flex: 1 1 6rem;
  }
</style>
