import { expect, test } from 'vitest';
import type { Span, State } from '../generated';
import { MINUTE } from './format';
import { outages, reasonsInWords, stripCells, timeSpent, unbrokenRuns } from './history';

const minute = (count: number) => new Date(count * MINUTE).toISOString();
const span = (from: number, to: number, state: State): Span => ({
  from: minute(from),
  to: minute(to),
  state,
  cause: null,
  words: state,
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
  const blip = [span(0, 59.99, 'reachable'), span(59.99, 60, 'rejected'), span(60, 120, 'reachable')];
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
    { from: 60 * MINUTE, to: 120 * MINUTE, reasons: ['unreachable'], ongoing: true },
    { from: 0, to: 9 * MINUTE, reasons: ['unreachable', 'faulty'], ongoing: false },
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

test('a state that goes on through several causes is named once', () => {
  const reasons = ['unreachable: no answer', 'unreachable: no network', 'faulty: bad reply'];
  expect(reasonsInWords(reasons)).toBe('unreachable: no answer, no network; faulty: bad reply');
});
