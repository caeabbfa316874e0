import { ask } from '../backend';
import type { PushChange } from '../generated';

const UNCHANGED: PushChange = {
  phone: null,
  mailbox: null,
  new_address: null,
  server: null,
  token: null,
  alarm: null,
  webhook: null,
  heartbeat: null,
  heartbeat_seconds: null,
  details: null,
  only_unseen: null,
  machine: null,
};

export const changePush = (changed: Partial<PushChange>) =>
  ask({ type: 'set_push', change: { ...UNCHANGED, ...changed } });
