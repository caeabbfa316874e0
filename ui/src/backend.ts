// Every call into the Rust side. Each rejects with a sentence that is ready to show.
import { Channel, invoke } from '@tauri-apps/api/core';
import type { Answers, Change, MailPage, MailQuery, Request, Snapshot } from './generated';

export type Update =
  | { type: 'snapshot'; snapshot: Snapshot }
  | { type: 'dragging'; over: boolean }
  | { type: 'dropped'; path: string }
  | { type: 'page'; page: Shell['page'] }
  | { type: 'hidden' }
  | { type: 'shown'; shell: Shell }
  | { type: 'lost' };

export interface Shell {
  page: 'main' | 'settings' | { mail: number };
  /** The window has no frame of its own. */
  popover: boolean;
  no_tray: boolean;
  os: 'linux' | 'macos' | 'windows';
  start_at_login: boolean;
}

/** What the page is handed before it runs, so that it can paint without asking. */
interface Opening {
  shell: Shell;
  snapshot: Snapshot | null;
  mail: MailPage | null;
}

declare global {
  var __TELLWATCH__: Opening | undefined;
}

export const opening = globalThis.__TELLWATCH__;

export const ask = <R extends Request>(request: R) => invoke<Answers[R['type']]>('ask', { request });

export const changeMailbox = (mailbox: string, change: Change) => ask({ type: 'change', mailbox, change });

const ALL_MAIL: MailQuery = {
  unseen: false,
  mailbox: null,
  search: null,
  offset: 0,
  limit: null,
  new_first: true,
  id: null,
};

export const mailQuery = (narrowed: Partial<MailQuery>) => ({ ...ALL_MAIL, ...narrowed });

/** Undefined if that mail is no longer listed. */
export const readMail = async (id: number) => (await ask({ type: 'mail', query: mailQuery({ id }) })).mail[0];

export const traceMail = (id: number) => ask({ type: 'trace_mail', id });

export const markOneSeen = (id: number) => markAllFoundSeen(mailQuery({ id }), id);

/** Answers with the ids of the mail that it marked. Mail newer than `through_id` is left alone. */
export const markAllFoundSeen = (query: MailQuery, through_id: number) =>
  ask({ type: 'mark_seen', query, through_id });

export const dismissWarnings = (ids: number[]) => ask({ type: 'dismiss', ids });

/** Unless `replace` is set, a source that works gives way only to a better one, and the answer says if it was kept. */
export const setUp = (path: string, address: string, replace: boolean, name: string | null = null) =>
  ask({ type: 'set_up', path, address, replace, name });

export const subscribe = (receive: (update: Update) => void) =>
  invoke<null>('subscribe', { updates: new Channel(receive) });

export const readShell = () => invoke<Shell>('shell');
export const setStartAtLogin = (enabled: boolean) => invoke<null>('set_start_at_login', { enabled });
export const choosePath = (kind: 'file' | 'folder' | 'export', title: string) =>
  invoke<string | null>('choose', { kind, title });
/** While it stays, the popover does not close when another window takes the focus. */
export const stayOpen = (stay: boolean) => invoke<null>('stay_open', { stay });
export const startDemo = () => invoke<null>('start_demo');
export const closeWindow = () => invoke<null>('close');

export type Place = 'settings' | 'logs';
export const readAbout = () => invoke<{ version: string; folders: [Place, string][] }>('about');
export const openFolder = (place: Place) => invoke<null>('open_folder', { place });
/** At its start, or at the entry for this code of a warning or a fault. */
export const openManual = (code: string | null) => invoke<null>('open_manual', { code });
