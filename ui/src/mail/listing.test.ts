import { expect, test } from 'vitest';
import { rowsOnScreen, rowsPushedDown, rowsToFetch } from './listing';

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

const list = (ids: number[], total = ids.length) => ({ mail: ids.map((id) => ({ id })), offset: 0, total });

test('only mail that arrives above a row pushes it down', () => {
  expect(rowsPushedDown(1, list([3, 2, 1]), list([5, 4, 3, 2, 1]))).toBe(2);
  expect(rowsPushedDown(1, list([3, 2, 1]), list([3, 2, 4, 1]))).toBe(0);
  expect(rowsPushedDown(1, list([3, 2, 1]), list([3, 1, 2]))).toBe(0);
});

test('a row that is pushed out of the fetched part has moved by all that arrived', () => {
  expect(rowsPushedDown(1, list([2, 1]), list([90, 89], 90))).toBe(88);
});
