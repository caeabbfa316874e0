import { expect, test } from 'vitest';
import type { Span, State } from '../generated';
import { MINUTE } from '../words';
import { outages, stripCells, timeSpent, unbrokenRuns } from './history';

const minute = (count: number) => new Date(count * MINUTE).toISOString();
const span = (from: number, to: number, state: State): Span => ({
  from: minute(from),
  to: minute(to),
  state,
  cause: null,
  words: state,
  beacon_was_down: state === 'unreachable' || state === 'faulty',
});
const twoHours = { from: 0, to: 120 * MINUTE };
const strip = (...spans: Span[]) => stripCells(spans, twoHours, 4).map((cell) => cell.health);

test('uncovered time and connecting are unknown', () => {
  expect(strip(span(30, 60, 'connecting'), span(75, 120, 'reachable'))).toEqual([
    'unknown',
    'unknown',
    'partial',
    'up',
  ]);
});

test('any down time marks its cell, and no other', () => {
  const blip = [span(0, 59.99, 'reachable'), span(59.99, 60, 'faulty'), span(60, 120, 'reachable')];
  expect(strip(...blip)).toEqual(['up', 'down', 'up', 'up']);
});

test('a quick reconnection leaves its cell up', () => {
  expect(strip(span(0, 10, 'reachable'), span(10.1, 120, 'reachable'))).toEqual(['up', 'up', 'up', 'up']);
});

test('only time inside the period is counted', () => {
  expect(timeSpent([span(-500, 20, 'reachable'), span(110, 130, 'faulty')], twoHours)).toEqual({
    up: 20 * MINUTE,
    down: 10 * MINUTE,
    unknown: 90 * MINUTE,
  });
});

test('an outage runs through a change of cause, but not through unknown time', () => {
  const spans = [span(0, 5, 'unreachable'), span(5, 9, 'faulty'), span(60, 120, 'unreachable')];
  expect(outages(spans, twoHours.to)).toEqual([
    { from: 60 * MINUTE, to: 120 * MINUTE, reasons: ['unreachable'], counted: true, ongoing: true },
    { from: 0, to: 9 * MINUTE, reasons: ['unreachable', 'faulty'], counted: true, ongoing: false },
  ]);
});

test('an outage that ended in unknown time is not ongoing', () => {
  expect(outages([span(0, 5, 'no_key')], twoHours.to)[0]?.ongoing).toBe(false);
});

test('the round-trip line breaks at outages and unknown time', () => {
  const spans = [
    span(0, 10, 'reachable'),
    span(10, 11, 'unreachable'),
    span(11, 20, 'reachable'),
    span(60, 70, 'reachable'),
  ];
  const trips = [1, 6, 12, 61, 66].map((at) => ({ at: minute(at), ms: at }));
  expect(unbrokenRuns(trips, spans).map((run) => run.map((trip) => trip.ms))).toEqual([
    [1, 6],
    [12],
    [61, 66],
  ]);
});

test('time when our own network was down does not count against the beacon', () => {
  const ours = { ...span(20, 50, 'unreachable'), beacon_was_down: false };
  const spans = [span(0, 20, 'reachable'), ours, span(50, 60, 'unreachable')];
  expect(timeSpent(spans, twoHours)).toEqual({ up: 20 * MINUTE, down: 10 * MINUTE, unknown: 90 * MINUTE });
  expect(outages(spans, twoHours.to).map(({ counted }) => counted)).toEqual([true, false]);
});

test('a beacon that answers a locked coin is up', () => {
  const spans: Span[] = [{ ...span(0, 120, 'no_key'), cause: 'key_locked' }];
  expect(timeSpent(spans, twoHours).up).toBe(120 * MINUTE);
  expect(outages(spans, twoHours.to)).toEqual([]);
});
