import { expect, test } from 'vitest';
import { nextMorning } from './snooze';

const march = (day: number, hour: number, minute = 0) => new Date(2026, 2, day, hour, minute).getTime();

test('until tomorrow means this morning after midnight, and the next one by day', () => {
  expect([march(5, 0, 30), march(5, 8), march(5, 23, 59)].map(nextMorning)).toEqual([
    march(5, 8),
    march(6, 8),
    march(6, 8),
  ]);
});
