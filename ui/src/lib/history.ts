import type { RoundTrip, Span } from '../generated';
import { MINUTE } from './format';

/** Milliseconds since the epoch. */
export interface Period {
  from: number;
  to: number;
}

/** `partial` was up whenever it was known, but was not known throughout. */
export type Health = 'up' | 'down' | 'partial' | 'unknown';

export interface Outage extends Period {
  reasons: string[];
  ongoing: boolean;
}

/** Reconnecting takes a moment, which should not mark a whole cell as unknown. */
const NEGLIGIBLE_GAP = MINUTE / 2;

const isDown = (span: Span) => span.state !== 'reachable' && span.state !== 'connecting';
const periodOf = (span: Span): Period => ({ from: Date.parse(span.from), to: Date.parse(span.to) });
const overlap = (a: Period, b: Period) => Math.max(0, Math.min(a.to, b.to) - Math.max(a.from, b.from));

function timeSpentIn(spans: Span[]) {
  const ups = spans.filter((span) => span.state === 'reachable').map(periodOf);
  const downs = spans.filter(isDown).map(periodOf);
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

/** Newest first. Spans that touch are one outage, whatever their causes; unknown time ends it. */
export function outages(spans: Span[], now: number): Outage[] {
  const found: Outage[] = [];
  for (const span of spans.filter(isDown)) {
    const { from, to } = periodOf(span);
    let outage = found[found.length - 1];
    if (!outage || from > outage.to) found.push((outage = { from, to, reasons: [], ongoing: false }));
    outage.to = to;
    outage.ongoing = span === spans[spans.length - 1] && to >= now - 1000;
    if (!outage.reasons.includes(span.words)) outage.reasons.push(span.words);
  }
  return found.reverse();
}

/** Each is "state: cause", and a state that goes on is named once. */
export function reasonsInWords(reasons: string[]): string {
  const parts = reasons.map((reason) => reason.split(': '));
  const words = parts.map(([state, cause], index) =>
    state === parts[index - 1]?.[0] ? `, ${cause}` : `; ${state}: ${cause}`,
  );
  return words.join('').slice(2);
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
