<script lang="ts">
  import Section from '../controls/Section.svelte';
  import type { ListedSender } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import { focusPageTitle } from '../lib/focus';

  interface Props {
    title: string;
    test: string;
    senders: ListedSender[];
    /** The label of the button that takes a sender off the list. */
    release: string;
    onrelease: (sender: string) => Promise<unknown>;
  }

  let { title, test, senders, release, onrelease }: Props = $props();

  async function takeOff(sender: string) {
    if (await attempt(onrelease(sender))) focusPageTitle();
  }
</script>

{#if senders.length}
  <Section {title} {test}>
    {#each senders as { address, name }, place (place)}
      <p class="padded cluster">
        <bdi class="grow clip selectable" title={address}>{name ?? address}</bdi>
        <button class="link" data-test="release" onclick={() => takeOff(address)}>{release}</button>
      </p>
    {/each}
  </Section>
{/if}
