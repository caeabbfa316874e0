<script lang="ts">
  import mark from '../../../icons/app.svg';
  import { openFolder, openManual, readAbout } from '../backend';
  import Glyph from '../controls/Glyph.svelte';
  import LinkRow from '../controls/LinkRow.svelte';
  import Page from '../controls/Page.svelte';
  import { attempt } from '../lib/feedback.svelte';
  import { t } from '../words';

  const titles = { settings: 'panel-about-settings', logs: 'panel-about-logs' };
</script>

<Page name="about" title={t('panel-about')}>
  {#await readAbout() then { version, folders }}
    <div class="product stack">
      <img src={mark} alt="" />
      <p class="selectable" data-test="version"><strong>{t('panel-about-version', { version })}</strong></p>
      <p class="muted">{t('panel-welcome-hint')}</p>
    </div>
    <div class="card divided">
      <LinkRow
        glyph="question"
        label={t('panel-about-manual')}
        test="open-manual"
        onclick={() => attempt(openManual(null))}
      />
      {#each folders as [place, path] (place)}
        <div class="padded stack">
          <button class="link cluster" data-test="open-{place}" onclick={() => attempt(openFolder(place))}>
            <Glyph name="folder" />{t(titles[place])}
          </button>
          <p class="muted small selectable" data-test="folder-{place}">{path}</p>
        </div>
      {/each}
    </div>
  {/await}
</Page>

<style>
  .stack {
    gap: 0.125rem;
  }
  .product {
    align-items: center;
    padding: 0.25rem 1rem;
    text-align: center;
  }
  img {
    width: 4rem;
    height: 4rem;
  }
</style>
