<script lang="ts">
  import type { Snippet } from 'svelte';
  import { takeFocus } from '../lib/focus';
  import { navigation } from '../lib/navigation.svelte';
  import { t } from '../words';
  import CloseButton from './CloseButton.svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    name: string;
    title: string;
    /** By default it leaves the page. Null where there is no way back. */
    onback?: (() => void) | null;
    children: Snippet;
    footer?: Snippet;
  }

  let { name, title, onback = () => navigation.back(), children, footer }: Props = $props();

  // Whatever takes the focus must scroll clear of these, which grow with the text.
  let headerHeight = $state(0);
  let footerHeight = $state(0);
</script>

<div
  class="page"
  style:scroll-padding-block="{headerHeight + 8}px {footerHeight + 8}px"
  data-test="page-{name}"
>
  <header bind:offsetHeight={headerHeight}>
    {#if onback}<IconButton
        glyph="back"
        label={t('panel-back')}
        name="back"
        data-test="back"
        onclick={onback}
      />{/if}
    <h1 class="grow" dir="auto" tabindex="-1" {@attach takeFocus}>{title}</h1>
    <CloseButton />
  </header>
  <div class="content stack">{@render children()}</div>
  {#if footer}<footer class="cluster spread" bind:offsetHeight={footerHeight}>{@render footer()}</footer>{/if}
</div>

<style>
  .page {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    overflow-y: auto;
  }
  header,
  footer {
    position: sticky;
    z-index: 1;
    flex: none;
    background: var(--card);
  }
  header {
    top: 0;
    display: flex;
    align-items: center;
    min-height: 2.75rem;
    padding: 0.375rem 0.5rem;
    border-bottom: 1px solid var(--line);
  }
  h1 {
    padding-inline: 0.375rem;
    font-size: 0.9375rem;
    text-align: left;
    /* A sender's name can be of any length, and the header never scrolls away. */
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .content {
    flex: 1 0 auto;
    gap: 0.75rem;
    padding: 0.75rem;
  }
  footer {
    bottom: 0;
    padding: 0.5rem 0.75rem;
    border-top: 1px solid var(--line);
  }
</style>
