import type { BeaconView, MailboxView, Notice, Remedy } from '../generated';
import type { Route } from '../lib/navigation.svelte';
import { awaitsTest, beaconTone, isTroubled, worstFirst, type Tone } from '../lib/tone';

/** One thing to know, for all the mailboxes and beacons that it holds for. */
export interface Note {
  key: string;
  /** What the manual lists it under. */
  code: string;
  tone: Tone;
  /** Only a mail that needs action has one. */
  title: string | null;
  meaning: string;
  advice: string | null;
  remedies: Remedy[];
  mailboxes: MailboxView[];
  raidas: number[];
  /** Those of the warnings that stay until they are dismissed. */
  dismissIds: number[];
  /** The page where the user can do more about it. `label` is a message's id. */
  link?: { label: string; route: Route };
}

/** These ask the user for something that differs from one mailbox to the next. */
const FOR_ONE_MAILBOX: Remedy[] = ['choose_folder', 'change_address'];

/** No test will come, so the beacon can be watched only with the option on its own page. */
const hasOnlyLegacyFetch = ({ reason }: BeaconView) => reason === 'test_unavailable';

/** What an untested backup waits for is of no interest while the main beacon is untested too. */
const hasNote = ({ beacons: [main] }: MailboxView, beacon: BeaconView) =>
  isTroubled(beacon) || (awaitsTest(beacon) && (beacon === main || !main || !awaitsTest(main)));

function ofBeacon(mailbox: MailboxView, beacon: BeaconView): Omit<Note, 'key'> {
  const { advice, remedies, raida } = beacon;
  // A beacon that is watched can be in trouble too, as when its list was cut. Its caveats say why.
  const meaning = beacon.state === 'reachable' && advice === null ? beacon.caveats.join(' ') : beacon.meaning;
  const whose = { mailboxes: [mailbox], raidas: [raida] };
  return {
    code: beacon.reason ?? beacon.cause ?? 'list_cut',
    title: null,
    tone: beaconTone(beacon),
    meaning,
    advice,
    remedies,
    ...whose,
    dismissIds: [],
    link: hasOnlyLegacyFetch(beacon)
      ? { label: 'panel-to-beacon', route: { page: 'beacon', mailbox: mailbox.address, raida } }
      : undefined,
  };
}

function ofNotice(notice: Notice, all: MailboxView[]): Omit<Note, 'key'> {
  const { code, title, meaning, advice, remedies, dismiss_id } = notice;
  return {
    code,
    title,
    // Watching without the test always begins with earlier mail unchecked, so nothing has gone wrong.
    tone: code === 'earlier_unchecked' ? 'info' : 'warn',
    meaning,
    advice,
    remedies,
    mailboxes: all.filter(({ address }) => address === notice.mailbox),
    raidas: [],
    dismissIds: dismiss_id === null ? [] : [dismiss_id],
    link: code === 'push_failing' ? { label: 'panel-phone', route: { page: 'push' } } : undefined,
  };
}

/** The notices and the beacons' troubles, with nothing said twice. Mail that needs action leads, and then the worst. */
export function notesOf(notices: Notice[], mailboxes: MailboxView[]): Note[] {
  const ofBeacons = mailboxes
    .filter(({ paused }) => !paused)
    .flatMap((mailbox) =>
      mailbox.beacons.filter((beacon) => hasNote(mailbox, beacon)).map((beacon) => ofBeacon(mailbox, beacon)),
    );
  const notes = new Map<string, Note>();
  for (const note of [...ofBeacons, ...notices.map((notice) => ofNotice(notice, mailboxes))]) {
    const isOwn = note.remedies.some((remedy) => FOR_ONE_MAILBOX.includes(remedy));
    const key = [note.meaning, note.advice, isOwn && note.mailboxes[0]?.address].join();
    const same = notes.get(key);
    const both = <T>(part: (note: Omit<Note, 'key'>) => T[]) => [
      ...new Set([...(same ? part(same) : []), ...part(note)]),
    ];
    notes.set(key, {
      ...(same ?? { ...note, key }),
      mailboxes: both(({ mailboxes }) => mailboxes),
      raidas: both(({ raidas }) => raidas),
      dismissIds: both(({ dismissIds }) => dismissIds),
    });
  }
  return [...notes.values()].sort(
    (a, b) => Number(!a.title) - Number(!b.title) || worstFirst(a.tone, b.tone),
  );
}
