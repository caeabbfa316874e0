import { expect, test } from 'vitest';
import rules from '../../../locales/formats.json';
import { Catalogue } from './catalogue';
import { DAY, formatsFor, HOUR, pathEnd } from './format';

async function englishIn(locale: string) {
  const catalogue = await Catalogue.load('en', locale);
  return formatsFor(locale, (id, values) => catalogue.lookUp(id, values) ?? id);
}

const english = await englishIn('en-GB');

test.each([
  ['durations', (seconds: number) => english.duration(seconds * 1000)],
  ['sizes', english.size],
  ['numbers', english.count],
] as const)('%s are written as the engine writes them', (kind, write) => {
  expect(rules[kind].map(([value]) => [value, write(Number(value))])).toEqual(rules[kind]);
});

test('a number in a message is grouped like one that stands alone', () => {
  expect([9999, 10_000].map(english.milliseconds)).toEqual(['9999 ms', '10,000 ms']);
});

test('skew keeps its sign and picks a readable unit', () => {
  expect([0, 2, -94, 600, -3 * 86_400].map(english.skew)).toEqual([
    '0 sec',
    '+2 sec',
    '−94 sec',
    '+10 min',
    '−3 days',
  ]);
});

test('a share short of the whole is never 100%', () => {
  expect([0.99999, 1].map(english.share)).toEqual(['99.9%', '100%']);
});

test('a list has its last word before the last item', () => {
  expect([[], ['1'], ['1', '2'], ['1', '2', '3']].map(english.list)).toEqual([
    '',
    '1',
    '1 and 2',
    '1, 2 and 3',
  ]);
});

test('dates and numbers follow the locale', async () => {
  const german = await englishIn('de-DE');
  const at = new Date(2026, 2, 5, 14, 2).getTime();
  expect(german.count(20_000)).toBe('20.000');
  expect(german.size(2_440_000)).toBe('2,4 MB');
  expect(german.timeOrDay(at, at + HOUR)).toBe('14:02');
  expect(german.timeOrDay(at, at + DAY)).toBe('5. März');
  expect(german.timeOrDay(at, at + 400 * DAY)).toBe('05.03.2026');
});

test('a long path keeps its end', () => {
  expect(pathEnd('/home/me/Desktop/QMail/Client_Data')).toBe('…/Desktop/QMail/Client_Data');
  expect(pathEnd('C:\\Users\\me\\Downloads\\mail.zip')).toBe('…\\me\\Downloads\\mail.zip');
  expect(pathEnd('/media/mail.zip')).toBe('/media/mail.zip');
});
