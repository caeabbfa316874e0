<script lang="ts">
  import { closeWindow } from './backend';
  import Toast from './controls/Toast.svelte';
  import { attempt } from './lib/feedback.svelte';
  import { navigation } from './lib/navigation.svelte';
  import { ignoreStrayClick, limitContextMenu } from './lib/pointer';
  import { session } from './lib/session.svelte';
  import Pages from './Pages.svelte';
  import Unavailable from './Unavailable.svelte';
  import { t } from './words';
  import { hasLanguage } from './words/language.svelte';

  $effect(() => {
    if (hasLanguage()) document.getElementById('first-paint')?.remove();
  });

  // Orca has no live regions in WebKitGTK. It does read out the window's title when that changes.
  $effect(() => {
    document.title = (!session.failure && session.snapshot?.verdict.headline) || 'Tellwatch';
  });

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Escape' || event.repeat || event.isComposing) return;
    // Escape is the page's own Back button, which in set-up goes back by one step.
    const back = document.querySelector<HTMLElement>('[data-layer]:not([hidden]) button[name=back]');
    if (back) return back.click();
    // With no mailbox, set-up is the first page.
    const firstPage = session.snapshot?.mailboxes.length ? 0 : 1;
    if (!session.failure && navigation.layers.length > firstPage) navigation.back();
    else attempt(closeWindow());
  }
</script>

<svelte:window {onkeydown} onclickcapture={ignoreStrayClick} oncontextmenu={limitContextMenu} />

<main class={{ popover: session.shell?.popover }}>
  {#if session.snapshot && session.shell && hasLanguage() && !session.failure}
    {#if session.snapshot.demo}<p class="demo" data-test="demo">{t('panel-demo')}</p>{/if}
    <Pages snapshot={session.snapshot} shell={session.shell} />
  {:else}
    <Unavailable failure={session.failure} />
  {/if}
  {#if session.dragging}
    <p class="drop" data-test="drop-target">{t('panel-drop')}</p>
  {/if}
  <Toast />
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .popover {
    border: 1px solid var(--edge);
  }
  .demo {
    padding: 0.125rem 0.5rem;
    background: #5b3fc4;
    color: #fff;
    font-size: 0.6875rem;
    text-align: center;
  }
  .drop {
    position: fixed;
    z-index: 3;
    inset: 0.5rem;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: 0.75rem;
    background: var(--accent-tint);
    color: var(--accent);
    font-size: 1rem;
    font-weight: 600;
    text-align: center;
  }
</style>
