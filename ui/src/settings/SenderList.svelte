<script lang="ts">
  import Section from '../controls/Section.svelte';
  import { attempt } from '../lib/feedback.svelte';
  import { focusPageTitle } from '../lib/focus';

  interface Props {
    title: string;
    test: string;
    senders: string[];
    names: (string | null)[];
    /** The label of the button that takes a sender off the list. */
    release: string;
    onrelease: (sender: string) => Promise<unknown>;
  }

  let { title, test, senders, names, release, onrelease }: Props = $props();

  async function takeOff(sender: string) {
    if (await attempt(onrelease(sender))) focusPageTitle();
  }
</script>

{#if senders.length}
  <Section {title} {test}>
    {#each senders as sender, place (place)}
      <p class="padded cluster">
        <bdi class="grow clip selectable" title={sender}>{names[place] ?? sender}</bdi>
        <button class="link" data-test="release" onclick={() => takeOff(sender)}>{release}</button>
      </p>
    {/each}
  </Section>
{/if}
