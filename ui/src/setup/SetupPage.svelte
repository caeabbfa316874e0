<!-- Set-up's steps: choose a mailbox, keep or replace its source, answer the question on fetching, see the result. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { ask, stayOpen, type Shell } from '../backend';
  import type { Found, Snapshot } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import { navigation } from '../lib/navigation.svelte';
  import { session } from '../lib/session.svelte';
  import FetchStep from './FetchStep.svelte';
  import KeptStep from './KeptStep.svelte';
  import MailboxChoice from './MailboxChoice.svelte';
  import ResultStep from './ResultStep.svelte';
  import { Search } from './search.svelte';
  import { stepAfterAdding, type Step } from './steps';

  let { snapshot, shell }: { snapshot: Snapshot; shell: Shell } = $props();

  let step = $state<Step>('choice');
  let added = $state<{ address: string; found: Found; kept: string | null; isNew: boolean }>();

  const search = new Search();
  const mailbox = $derived(session.mailbox(added?.address ?? null));

  // The user goes to other windows here: to fetch a file, or to open QMail. Hiding the window resets this.
  $effect(() => {
    void shell;
    stayOpen(true);
  });
  onDestroy(() => stayOpen(false));

  // A first mailbox can also come from the command line, or from a settings file that has been mended.
  let awaitsFirst = untrack(() => snapshot.mailboxes.length === 0);
  $effect(() => {
    if (snapshot.mailboxes.length && awaitsFirst) navigation.home();
  });

  $effect(() => {
    const path = navigation.dropped;
    if (path === undefined) return;
    navigation.dropped = undefined;
    step = 'choice';
    untrack(() => search.lookIn(path));
  });

  $effect(() => {
    if (step === 'testing' && mailbox) step = stepAfterAdding(mailbox);
  });

  async function adopt(found: Found, address: string, replace: boolean) {
    awaitsFirst = false;
    const before = snapshot.mailboxes.map((mailbox) => mailbox.address);
    const adopted = await ask({ type: 'adopt', path: found.path, address, replace });
    added = { ...adopted, found, isNew: !before.includes(adopted.address) };
    step = adopted.kept ? 'kept' : 'testing';
  }

  /** Going back undoes the choice, so that a wrong one is not left behind. */
  async function chooseAgain() {
    if (added?.isNew && mailbox && !(await attempt(ask({ type: 'remove', mailbox: added.address })))) return;
    step = 'choice';
  }
</script>

{#if step === 'choice' || !added}
  <MailboxChoice {snapshot} {shell} {search} onadd={(found, address) => adopt(found, address, false)} />
{:else if step === 'kept'}
  {const { address, found, kept } = $derived(added)}
  <KeptStep
    {address}
    reason={kept ?? ''}
    onback={chooseAgain}
    onkeep={() => (step = 'testing')}
    onreplace={() => attempt(adopt(found, address, true))}
  />
{:else if step === 'question' && mailbox}
  <FetchStep {mailbox} onback={chooseAgain} onanswered={() => (step = 'result')} />
{:else}
  {const chosen = $derived(added)}
  <ResultStep
    address={chosen.address}
    {mailbox}
    {snapshot}
    {shell}
    isTesting={step === 'testing'}
    wasTyped={chosen.found.address === null}
    onback={chooseAgain}
    oncorrected={(address) => (chosen.address = address)}
  />
{/if}
