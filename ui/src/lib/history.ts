import type { RoundTrip, Span } from '../generated';
import { MINUTE } from '../words';

/** Milliseconds since the epoch. */
export interface Period {
  from: number;
  to: number;
}

/** `partial` was up whenever it was known, but was not known throughout. */
export type Health = 'up' | 'down' | 'partial' | 'unknown';

export interface Outage extends Period {
  reasons: string[];
  /** False where the fault was ours, such as our own network. */
  counted: boolean;
  ongoing: boolean;
}

/** Reconnecting takes a moment, which should not mark a whole cell as unknown. */
const NEGLIGIBLE_GAP = MINUTE / 2;

/** A locked coin cannot ask for mail, but its beacon does answer. */
const isUp = (span: Span) => span.state === 'reachable' || span.cause === 'key_locked';
const isOutage = (span: Span) => !isUp(span) && span.state !== 'connecting';
const periodOf = (span: Span): Period => ({ from: Date.parse(span.from), to: Date.parse(span.to) });
const overlap = (a: Period, b: Period) => Math.max(0, Math.min(a.to, b.to) - Math.max(a.from, b.from));

/** While the fault was ours, nothing is known of the beacon. */
function timeSpentIn(spans: Span[]) {
  const ups = spans.filter(isUp).map(periodOf);
  const downs = spans.filter((span) => span.beacon_was_down).map(periodOf);
  return (period: Period) => {
    const total = (parts: Period[]) => parts.reduce((sum, part) => sum + overlap(part, period), 0);
    const [up, down] = [total(ups), total(downs)];
    return { up, down, unknown: Math.max(0, period.to - period.from - up - down) };
  };
}

export const timeSpent = (spans: Span[], period: Period) => timeSpentIn(spans)(period);

export function stripCells(spans: Span[], period: Period, count: number): (Period & { health: Health })[] {
  const spentIn = timeSpentIn(spans);
  const width = (period.to - period.from) / count;
  return Array.from({ length: count }, (_, index) => {
    const cell = { from: period.from + index * width, to: period.from + (index + 1) * width };
    const { up, down, unknown } = spentIn(cell);
    const health = down > 0 ? 'down' : up === 0 ? 'unknown' : unknown > NEGLIGIBLE_GAP ? 'partial' : 'up';
    return { ...cell, health };
  });
}

/** Newest first. Spans that touch are one outage, unless the fault changes sides; unknown time ends it. */
export function outages(spans: Span[], now: number): Outage[] {
  const found: Outage[] = [];
  for (const span of spans.filter(isOutage)) {
    const { from, to } = periodOf(span);
    let outage = found[found.length - 1];
    if (!outage || from > outage.to || outage.counted !== span.beacon_was_down) {
      outage = { from, to, reasons: [], counted: span.beacon_was_down, ongoing: false };
      found.push(outage);
    }
    outage.to = to;
    outage.ongoing = span === spans[spans.length - 1] && to >= now - 1000;
    if (!outage.reasons.includes(span.words)) outage.reasons.push(span.words);
  }
  return found.reverse();
}

/** Splits round trips wherever the beacon stopped being reachable, so that no line crosses a gap. */
export function unbrokenRuns(trips: RoundTrip[], spans: Span[]): RoundTrip[][] {
  const spentIn = timeSpentIn(spans);
  const runs: RoundTrip[][] = [];
  let previous = 0;
  for (const trip of trips) {
    const at = Date.parse(trip.at);
    const { down, unknown } = spentIn({ from: previous, to: at });
    const run = runs[runs.length - 1];
    if (run && down === 0 && unknown <= NEGLIGIBLE_GAP) run.push(trip);
    else runs.push([trip]);
    previous = at;
  }
  return runs;
}
