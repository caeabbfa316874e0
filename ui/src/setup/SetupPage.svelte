<!-- Set-up is a draft until `commit`: the user chooses mailboxes, and reviews them if something is amiss. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { ask, setUp, stayOpen, type Shell } from '../backend';
  import type { Snapshot } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import { isNameTaken } from '../lib/mailbox';
  import { navigation } from '../lib/navigation.svelte';
  import { session } from '../lib/session.svelte';
  import { t } from '../words';
  import MailboxChoice from './MailboxChoice.svelte';
  import ResultStep from './ResultStep.svelte';
  import ReviewStep from './ReviewStep.svelte';
  import { Search, type Candidate } from './search.svelte';
  import { needsReview, shouldKeepSource, type Plan, type Step } from './steps';

  let { snapshot, shell }: { snapshot: Snapshot; shell: Shell } = $props();

  let step = $state<Step>('choice');
  let plans = $state<Plan[]>([]);
  let isTesting = $state(false);
  let isLeft = false;

  const search = new Search();
  const isFirst = untrack(() => snapshot.mailboxes.length === 0);

  // The user goes to other windows here: to fetch a file, or to open QMail. Hiding the window resets this.
  $effect(() => {
    void shell;
    stayOpen(true);
  });
  onDestroy(() => {
    isLeft = true;
    stayOpen(false);
  });

  // A first mailbox can also come from the command line, or from a settings file that has been mended.
  let awaitsFirst = isFirst;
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

  function hasTakenName(candidate: Candidate): boolean {
    const earlier = search.chosen.slice(0, search.chosen.indexOf(candidate)).map(({ name }) => name.trim());
    return isNameTaken(candidate.name.trim(), [...snapshot.mailboxes.map(({ name }) => name), ...earlier]);
  }

  async function draft(candidate: Candidate): Promise<Plan[]> {
    const { found, typed, name } = candidate;
    candidate.refusal = hasTakenName(candidate) ? t('panel-name-taken') : undefined;
    if (candidate.refusal) return [];
    try {
      const tested = await ask({ type: 'draft', path: found.path, address: found.address ?? typed });
      const keepsSource = shouldKeepSource(tested, session.mailbox(tested.mailbox.address));
      return [{ ...tested, path: found.path, name, keepsSource }];
    } catch (reason) {
      candidate.refusal = String(reason);
      return [];
    }
  }

  async function test() {
    if (isTesting) return;
    isTesting = true;
    const { chosen } = search;
    plans = (await Promise.all(chosen.map(draft))).flat();
    isTesting = false;
    if (isLeft || plans.length < chosen.length) return;
    if (plans.some(needsReview)) step = 'review';
    else await commit();
  }

  async function commit() {
    awaitsFirst = false;
    for (const { path, name, mailbox } of plans.filter(({ keepsSource }) => !keepsSource)) {
      if (!(await attempt(setUp(path, mailbox.address, true, name.trim() || null)))) return;
    }
    // The user may close the last page without finishing, and the test of the beacons must still run some day.
    if (isFirst && !shell.start_at_login) await session.startAtLogin(true);
    step = 'result';
  }
</script>

{#if step === 'choice'}
  <MailboxChoice {snapshot} {shell} {search} {isTesting} oncontinue={test} />
{:else if step === 'review'}
  <ReviewStep bind:plans onback={() => (step = 'choice')} oncontinue={commit} />
{:else}
  <ResultStep addresses={plans.map(({ mailbox }) => mailbox.address)} {snapshot} {shell} />
{/if}
