import type { BeaconView, EndpointSource, Mode, StatusView } from '../generated';
import { format } from '../lib/format';

export interface Fact {
  id: string;
  label: string;
  value: string;
}

const modeWords: Record<Mode, string> = {
  wait: 'As it arrives (Wait)',
  ping: 'As it arrives (Ping)',
  peek: 'By looking regularly (Peek)',
  count: 'By counting, without senders',
  health: 'Not on this beacon',
};

const sourceWords: Record<EndpointSource, string> = {
  setting: 'Your Tellwatch settings',
  raida_ips_csv: 'QMail’s list (raida_ips.csv)',
  built_in: 'Built into Tellwatch',
};

const fact = (id: string, label: string, value: string): Fact => ({ id, label, value });

function shown<T>(value: T | null, write: (value: T) => string, otherwise: string): string {
  return value === null ? otherwise : write(value);
}

/** Only a beacon that has accepted us has had the chance to report anything. */
const hasAnswered = (beacon: BeaconView) => beacon.mode !== null || beacon.state === 'reachable';

/** What a beacon said before it went out of reach may no longer hold. */
function asLastHeard(beacon: BeaconView, write: (value: number) => string): (value: number) => string {
  return beacon.state === 'reachable' ? write : (value) => `was ${write(value)}`;
}

export function rowFacts(beacon: BeaconView, now: number): Fact[] {
  const missing = hasAnswered(beacon) ? 'not reported' : 'unknown';
  return [
    fact('skew', 'Clock skew', shown(beacon.skew_seconds, asLastHeard(beacon, format.skew), missing)),
    fact('retained', 'Backlog', shown(beacon.retained, asLastHeard(beacon, format.count), missing)),
    fact('rtt', 'Round trip', shown(beacon.rtt_ms, asLastHeard(beacon, format.milliseconds), 'unknown')),
    fact(
      'last-contact',
      'Last contact',
      shown(beacon.last_contact, (at) => format.ago(at, now), 'none yet'),
    ),
  ];
}

function skewInWords(ahead: number): string {
  if (ahead === 0) return 'The clocks agree';
  return `This computer is ${format.duration(Math.abs(ahead) * 1000)} ${ahead > 0 ? 'ahead' : 'behind'}`;
}

export function detailFacts(beacon: BeaconView): Fact[] {
  const missing = hasAnswered(beacon) ? 'not reported by this beacon' : 'unknown';
  const writeSkew = beacon.state === 'reachable' ? skewInWords : asLastHeard(beacon, format.skew);
  return [
    fact(
      'mode',
      'Mail is noticed',
      shown(beacon.mode, (mode) => modeWords[mode], 'unknown'),
    ),
    fact('skew', 'Clock skew', shown(beacon.skew_seconds, writeSkew, missing)),
    fact('retained', 'Backlog', shown(beacon.retained, asLastHeard(beacon, format.count), missing)),
    fact('seen-here', 'Mail seen here', format.count(beacon.seen_here)),
    fact('rtt', 'Round trip', shown(beacon.rtt_ms, asLastHeard(beacon, format.milliseconds), 'unknown')),
    fact('since', 'In this state since', format.exact(beacon.since)),
    fact('last-contact', 'Last contact', shown(beacon.last_contact, format.exact, 'none yet')),
    ...(beacon.last_look ? [fact('last-look', 'Last look for mail', format.exact(beacon.last_look))] : []),
    fact('endpoint', 'Beacon address', beacon.endpoint),
    fact('endpoint-source', 'Address from', sourceWords[beacon.endpoint_source]),
  ];
}

export function statusFacts(status: StatusView): Fact[] {
  // Keyed by field, so that a new field fails the type check until it is shown.
  const rows: Record<keyof StatusView, [label: string, value: string]> = {
    server_time: ['Beacon’s time', format.exact(status.server_time)],
    retained_count: ['Tells held', format.count(status.retained_count)],
    unacked_count: ['Not acknowledged', format.count(status.unacked_count)],
    oldest_publish: ['Oldest Tell', shown(status.oldest_publish, format.exact, 'none')],
    newest_publish: ['Newest Tell', shown(status.newest_publish, format.exact, 'none')],
    newest_cursor: ['Newest cursor', status.newest_cursor],
    retention_days: ['Retention', format.days(status.retention_days)],
    parked_polls: ['Waiting polls', format.count(status.parked_polls)],
    max_hold_seconds: ['Longest hold', format.seconds(status.max_hold_seconds)],
    sweep_seconds: ['Sweep interval', format.seconds(status.sweep_seconds)],
    max_records: ['Tells per reply', format.count(status.max_records)],
    max_response_bytes: ['Largest reply', format.size(status.max_response_bytes)],
    commands: ['Commands', status.commands.join(', ') || 'none'],
    device_id_seen: ['Device ID seen', String(status.device_id_seen)],
    version: ['Status version', String(status.version)],
  };
  return Object.entries(rows).map(([id, [label, value]]) => fact(id, label, value));
}
