import { expect, test } from 'vitest';
import { DAY, formatsFor, HOUR, MINUTE, pathEnd } from './format';

const english = formatsFor('en-US');

test('skew keeps its sign and picks a readable unit', () => {
  expect([0, 2, -94, 600, -3 * 86_400].map(english.skew)).toEqual([
    '0 sec',
    '+2 sec',
    '−94 sec',
    '+10 min',
    '−3 days',
  ]);
});

test("the engine's clock times follow the locale", () => {
  expect(english.timesIn("Can't check for mail since 14:02")).toMatch(/since 2:02\u00a0PM$/);
  expect(formatsFor('de-DE').timesIn('last looked at 3 Dec, 14:02')).toBe('last looked at 3 Dec, 14:02');
  expect(english.timesIn('Room 14:02: RAIDA 14 unreachable')).toBe('Room 14:02: RAIDA 14 unreachable');
});

test('a size changes unit before it would round to 1,000', () => {
  expect([1, 999, 1000, 999_499, 999_500].map(english.size)).toEqual([
    '1 byte',
    '999 bytes',
    '1 kB',
    '999 kB',
    '1 MB',
  ]);
});

test('a share short of the whole is never 100%', () => {
  expect([0.99999, 1].map(english.share)).toEqual(['99.9%', '100%']);
});

test('ages round down, and a time just ahead of the clock is now', () => {
  const ages = [-5000, 59_000, 12.9 * MINUTE, 30 * HOUR, 3 * DAY];
  expect(ages.map((age) => english.ago(0, age))).toEqual([
    'now',
    'now',
    '12 min. ago',
    '30 hr. ago',
    '3 days ago',
  ]);
});

test('dates and numbers follow the locale', () => {
  const german = formatsFor('de-DE');
  const at = new Date(2026, 2, 5, 14, 2).getTime();
  expect(german.count(20_000)).toBe('20.000');
  expect(german.timeOrDay(at, at + HOUR)).toBe('14:02');
  expect(german.timeOrDay(at, at + DAY)).toBe('5. März');
});

test('a long path keeps its end', () => {
  expect(pathEnd('/home/me/QMail/Client_Data')).toBe('…/QMail/Client_Data');
  expect(pathEnd('C:\\Users\\me\\Downloads\\mail.zip')).toBe('…\\Downloads\\mail.zip');
  expect(pathEnd('/media/mail.zip')).toBe('/media/mail.zip');
});
