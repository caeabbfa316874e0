import { expect, test } from 'vitest';
import { rowsOnScreen, rowsToFetch } from './listing';

test('the end of 100,000 rows needs as few as the start', () => {
  expect(rowsOnScreen(100, 50, 600)).toEqual({ from: 0, to: 16 });
  expect(rowsOnScreen(-99_990 * 50, 50, 500)).toEqual({ from: 99_984, to: 100_006 });
});

test('a list that starts below the window still asks for its first rows', () => {
  expect(rowsToFetch(rowsOnScreen(5000, 50, 600))).toEqual({ from: 0, to: 50 });
});

test('rows are fetched in whole batches', () => {
  expect(rowsToFetch({ from: 45, to: 62 })).toEqual({ from: 0, to: 100 });
});
