<script lang="ts">
  import CloseButton from '../controls/CloseButton.svelte';
  import Glyph from '../controls/Glyph.svelte';
  import type { glyphs } from '../controls/glyphs';
  import type { Claim, Verdict } from '../generated';

  /** `isByChoice`: whatever is not watched, the user has said no to. */
  let { verdict, isByChoice }: { verdict: Verdict; isByChoice: boolean } = $props();

  const glyphOf = { bad: 'mail-off', info: 'mail', warn: 'warning', good: 'check', idle: 'mail' } as const;
  const calmGlyphOf: Partial<Record<Claim, keyof typeof glyphs>> = {
    earlier_unchecked: 'info',
    only_with_qmail: 'info',
    connecting: 'pending',
    catching_up: 'pending',
    paused: 'skipped',
  };

  const tone = $derived.by(() => {
    if (isByChoice) return verdict.unseen > 0 ? 'info' : 'idle';
    if (verdict.trouble && verdict.coverage === 'none') return 'bad';
    if (verdict.unseen > 0) return 'info';
    // Every mailbox on today's beacons begins so, and nothing has gone wrong.
    if (verdict.claim === 'earlier_unchecked') return 'idle';
    if (verdict.trouble || verdict.claim === 'mail_may_be_waiting') return 'warn';
    return verdict.claim === 'no_mail' ? 'good' : 'idle';
  });
  const isMailWithTrouble = $derived(tone === 'info' && verdict.trouble);
</script>

<header data-tone={tone} data-test="verdict" data-icon={verdict.icon}>
  <span class="badge"><Glyph name={calmGlyphOf[verdict.claim] ?? glyphOf[tone]} size={1.375} /></span>
  <div class="grow">
    <h1 tabindex="-1" data-test="headline">{verdict.headline}</h1>
    <p class={{ trouble: isMailWithTrouble }} data-test="detail">
      {#if isMailWithTrouble}<Glyph name="warning" size={0.875} />{/if}
      <span class="grow">{verdict.detail}</span>
    </p>
  </div>
  <!-- WebKitGTK tells a screen reader of an element that is added, and not of text that changes. -->
  <div class="spoken-only" role="status">
    {#key verdict.headline}<p>{verdict.headline}</p>{/key}
  </div>
  <span class="close"><CloseButton /></span>
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    flex: none;
    min-height: 4.25rem;
    padding: 0.625rem 0.5rem 0.625rem 0.875rem;
    border-bottom: 1px solid var(--line);
    background: var(--card);
  }
  h1 {
    font-size: 1.0625rem;
    line-height: 1.25;
    letter-spacing: -0.01em;
  }
  p {
    display: inline-flex;
    align-items: center;
    gap: 0.3125rem;
    max-width: 100%;
    margin-top: 0.125rem;
    color: var(--muted);
    vertical-align: top;
  }
  .badge {
    padding: 0.5625rem;
    border-radius: 50%;
    background: var(--tint);
    color: var(--tone);
  }
  .close {
    align-self: flex-start;
  }
  [data-tone='warn'] {
    --muted: var(--warn);
    --tint: var(--card);
    background: var(--warn-tint);
  }
  [data-tone='info'],
  [data-tone='bad'] {
    --accent: #fff;
    --muted: #fff;
    --tone: #fff;
    --tint: rgb(255 255 255 / 18%);
    border-color: transparent;
    background: var(--accent-solid);
    color: #fff;
  }
  [data-tone='bad'] {
    background: var(--bad-solid);
  }
  [data-tone='bad'] h1 {
    font-size: 1rem;
  }
  .trouble {
    margin-top: 0.25rem;
    padding: 0.0625rem 0.4375rem;
    border-radius: 0.375rem;
    background: #ffdf8f;
    color: #452900;
    font-size: 0.75rem;
    font-weight: 600;
  }
  @media (max-width: 18em) {
    .badge {
      display: none;
    }
  }
</style>
