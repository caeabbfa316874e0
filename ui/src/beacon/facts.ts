import type { Fact } from '../controls/FactList.svelte';
import type { BeaconView, EndpointSource, Mode, StatusView } from '../generated';
import { DAY, format, t } from '../words';

const modes: Record<Mode, string> = {
  wait: 'panel-mode-wait',
  ping: 'panel-mode-ping',
  peek: 'panel-mode-peek',
  count: 'panel-mode-count',
  health: 'panel-mode-health',
};

const sources: Record<EndpointSource, string> = {
  setting: 'panel-source-setting',
  raida_ips_csv: 'panel-source-qmail',
  built_in: 'panel-source-built-in',
};

type Rows = Record<string, [message: string, value: string | null]>;

/** A row with no value is left out. */
function facts(rows: Rows): Fact[] {
  return Object.entries(rows).flatMap(([id, [message, value]]) =>
    value === null ? [] : { id, label: t(message), value },
  );
}

const known = <T>(value: T | null, write: (value: T) => string) => (value === null ? null : write(value));

function skewInWords(ahead: number): string {
  const duration = format().duration(Math.abs(ahead) * 1000);
  if (ahead === 0) return t('panel-skew-none');
  return ahead > 0 ? t('panel-skew-ahead', { duration }) : t('panel-skew-behind', { duration });
}

export function mainFacts(beacon: BeaconView, now: number): Fact[] {
  const { count, skew, milliseconds, moment } = format();
  const isInReach = beacon.state === 'reachable';
  // What a beacon said before it went out of reach may no longer hold.
  const heard = (value: string | null) =>
    isInReach ? value : known(value, (value) => t('panel-was', { value }));
  const sourced = (value: string | null) =>
    beacon.skew_source === 'web_server' ? known(value, (value) => t('panel-skew-by-web', { value })) : value;
  return facts({
    retained: ['panel-backlog', heard(known(beacon.retained, count)) ?? t('panel-unknown')],
    skew: [
      'panel-skew',
      sourced(heard(known(beacon.skew_seconds, isInReach ? skewInWords : skew))) ??
        (isInReach ? t('panel-not-reported') : t('panel-unknown')),
    ],
    rtt: ['panel-rtt', heard(known(beacon.rtt_ms, milliseconds)) ?? t('panel-unknown')],
    'last-contact': [
      'panel-last-contact',
      known(beacon.last_contact, (at) => moment(at, now)) ?? t('panel-none'),
    ],
  });
}

/** Wait, and the Status that counts mail, are always sent under type 1. */
function encryptionOf({ encryption, mode }: BeaconView): string {
  if (encryption === 1 || mode === 'wait' || mode === 'count') return 'panel-encryption-old';
  return encryption === 4 ? 'panel-encryption-new' : 'panel-encryption-unused';
}

export function detailFacts(beacon: BeaconView): Fact[] {
  const { count, exact } = format();
  return facts({
    mode: ['panel-mode', known(beacon.mode, (mode) => t(modes[mode])) ?? t('panel-unknown')],
    encryption: ['panel-encryption', t(encryptionOf(beacon))],
    'seen-here': ['panel-seen-here', count(beacon.seen_here)],
    since: ['panel-since', exact(beacon.since)],
    'last-look': ['panel-last-look', known(beacon.last_look, exact)],
    endpoint: ['panel-endpoint', beacon.endpoint],
    'endpoint-source': ['panel-source', t(sources[beacon.endpoint_source])],
    error: ['panel-error', beacon.error],
  });
}

export function statusFacts(status: StatusView): Fact[] {
  const { count, duration, exact, size } = format();
  // A zero here is never a limit of nothing.
  const limit = (value: number, write: (value: number) => string, zero: string) =>
    value ? write(value) : t(zero);
  const seconds = (value: number) => duration(value * 1000);
  // Keyed by field, so that a new field fails the type check until it is shown.
  const rows: Record<keyof StatusView, Rows[string]> = {
    server_time: ['panel-status-time', exact(status.server_time)],
    retained_count: ['panel-backlog', count(status.retained_count)],
    unacked_count: ['panel-status-unacked', count(status.unacked_count)],
    oldest_publish: ['panel-status-oldest', known(status.oldest_publish, exact) ?? t('panel-none')],
    newest_publish: ['panel-status-newest', known(status.newest_publish, exact) ?? t('panel-none')],
    newest_cursor: ['panel-status-cursor', status.newest_cursor],
    retention_days: ['panel-status-retention', duration(status.retention_days * DAY)],
    parked_polls: ['panel-status-polls', count(status.parked_polls)],
    max_hold_seconds: ['panel-status-hold', seconds(status.max_hold_seconds)],
    sweep_seconds: ['panel-status-sweep', limit(status.sweep_seconds, seconds, 'panel-status-sweep-none')],
    max_records: ['panel-status-records', limit(status.max_records, count, 'panel-status-records-none')],
    max_response_bytes: ['panel-status-bytes', limit(status.max_response_bytes, size, 'panel-not-reported')],
    commands: ['panel-status-commands', format().list(status.commands) || t('panel-none')],
    device_id_seen: ['panel-status-device', count(status.device_id_seen)],
    version: ['panel-status-version', count(status.version)],
  };
  return facts(rows);
}
