// Every call into the Rust side. Each rejects with a sentence that is ready to show.
import { Channel, invoke } from '@tauri-apps/api/core';
import type { Findings, History, Request, Snapshot, TellView } from './generated';

interface Answers {
  snapshot: Snapshot;
  tells: TellView[];
  history: History;
  report: string;
  find: Findings;
  add: string;
}

type Answer<R extends Request> = R['type'] extends keyof Answers ? Answers[R['type']] : null;
type MailboxChange = Partial<Omit<Extract<Request, { type: 'edit' }>, 'type' | 'mailbox'>>;

export type Update =
  | { type: 'snapshot'; snapshot: Snapshot }
  | { type: 'dragging'; over: boolean }
  | { type: 'dropped'; path: string }
  | { type: 'page'; page: Shell['page'] }
  | { type: 'lost' };

export interface Shell {
  page: 'main' | 'settings';
  /** The window has no frame of its own. */
  popover: boolean;
  no_tray: boolean;
  os: 'linux' | 'macos' | 'windows';
  start_at_login: boolean;
}

export const ask = <R extends Request>(request: R) => invoke<Answer<R>>('ask', { request });

export const editMailbox = (mailbox: string, change: MailboxChange) =>
  ask({ type: 'edit', mailbox, name: null, paused: null, legacy_fetch: null, ...change });

export const subscribe = (receive: (update: Update) => void) =>
  invoke<null>('subscribe', { updates: new Channel(receive) });

export const readShell = () => invoke<Shell>('shell');
export const setStartAtLogin = (enabled: boolean) => invoke<null>('set_start_at_login', { enabled });
export const choosePath = (kind: 'file' | 'folder') =>
  invoke<string | null>('choose', { folder: kind === 'folder' });
export const startDemo = () => invoke<null>('start_demo');
export const closeWindow = () => invoke<null>('close');
