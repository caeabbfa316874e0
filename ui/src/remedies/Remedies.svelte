<!-- The engine's remedies as buttons, wherever advice is shown. One that puts mail or privacy at stake states its risk first. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { changeMailbox } from '../backend';
  import Confirmation from '../controls/Confirmation.svelte';
  import type { Change, MailboxView, Remedy } from '../generated';
  import { attempt } from '../lib/feedback.svelte';
  import { focusPageTitle } from '../lib/focus';
  import { navigation } from '../lib/navigation.svelte';
  import { t } from '../words';
  import { chooseDataFolder, openEachQmail, whatStarts } from './qmail';

  interface Button {
    label: string;
    tooltip?: string;
    risk?: string;
    run: () => void;
  }

  interface Props {
    remedies: Remedy[];
    /** The buttons act on all of these. */
    mailboxes: MailboxView[];
    raidas?: number[];
  }

  let { remedies, mailboxes, raidas = [] }: Props = $props();

  let asking = $state<Remedy>();
  let cluster = $state<HTMLElement>();

  /** The advice goes once it has been followed, and the focus with it. */
  async function follow(action: Promise<unknown>) {
    if (await attempt(action)) focusPageTitle();
  }

  const forEach = (act: (address: string) => Promise<unknown>) => () =>
    follow(Promise.all(mailboxes.map(({ address }) => act(address))));

  function forMailboxes(mailbox: MailboxView): Omit<Record<Remedy, Button>, 'open_qmail' | 'show_network'> {
    const { address } = mailbox;
    const raida = raidas.length === 1 ? raidas[0] : undefined;
    const change = (change: Change) => forEach((address) => changeMailbox(address, change));
    return {
      choose_folder: { label: t('panel-choose-data-folder'), run: () => attempt(chooseDataFolder(mailbox)) },
      allow_old_encryption: {
        label: t('panel-allow-old-encryption'),
        risk: t('panel-allow-old-encryption-risk'),
        run: change({ type: 'allow_old_encryption', raida: raida ?? null }),
      },
      fetch_earlier: {
        label: t('panel-fetch-earlier'),
        risk: t('fetching-earlier-risk'),
        run: change({ type: 'fetch_earlier' }),
      },
      test_again: {
        label: t('panel-test-again'),
        risk: mailboxes.some(({ legacy_fetch }) => legacy_fetch) ? t('panel-test-again-risk') : undefined,
        run: change(raida === undefined ? { type: 'test_again' } : { type: 'test_beacon_again', raida }),
      },
      accept_locked: {
        label: t('panel-accept-locked'),
        run: change({ type: 'only_with_qmail', accepted: true }),
      },
      change_address: {
        label: t('panel-change-address'),
        run: () =>
          navigation.open(
            raida === undefined
              ? { page: 'mailbox', mailbox: address }
              : { page: 'address', mailbox: address, raida },
          ),
      },
    };
  }

  const known: Partial<Record<Remedy, Button>> = $derived({
    open_qmail: {
      label: t('open-qmail'),
      tooltip: whatStarts(mailboxes[0]),
      run: () => openEachQmail(mailboxes),
    },
    show_network: { label: t('panel-show-network'), run: () => navigation.open({ page: 'network' }) },
    ...(mailboxes[0] && forMailboxes(mailboxes[0])),
  });
  const offered = $derived(remedies.flatMap((remedy) => (known[remedy] ? { remedy, ...known[remedy] } : [])));
  const asked = $derived(offered.find(({ remedy }) => remedy === asking));

  async function cancel() {
    const remedy = asking;
    asking = undefined;
    await tick();
    cluster?.querySelector<HTMLElement>(`[name=${remedy}]`)?.focus();
  }

  function agree(run: () => void) {
    run();
    asking = undefined;
  }
</script>

{#if asked?.risk}
  <Confirmation
    risk={asked.risk}
    yes={asked.label}
    test={asked.remedy}
    onyes={() => agree(asked.run)}
    onno={cancel}
  />
{:else if offered.length}
  <div bind:this={cluster} class="cluster">
    {#each offered as { remedy, label, tooltip, risk, run } (remedy)}
      <button
        class="button compact"
        name={remedy}
        title={tooltip}
        data-test={remedy}
        onclick={risk ? () => (asking = remedy) : run}
      >
        {label}
      </button>
    {/each}
  </div>
{/if}
