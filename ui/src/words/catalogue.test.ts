import { expect, test } from 'vitest';
import { Catalogue, languages } from './catalogue';

const sources = import.meta.glob<string>(['../**/*.{svelte,ts}', '!../**/*.test.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const englishFiles = import.meta.glob<string>('../../../locales/en/*.ftl', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const code = Object.values(sources).join('\n');
const matches = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, found]) => found ?? '');

/** Every id is written out whole: as the first argument of `t`, or in a table of the panel's own messages. */
const used = new Set([...matches(code, /\bt\(\s*'([\w-]+)'/g), ...matches(code, /'(panel-[\w-]+)'/g)]);

test.each(languages)('%s has each message that the panel uses', async (language) => {
  const catalogue = await Catalogue.load(language);
  expect(used).toContain('open-qmail');
  expect([...used].filter((id) => catalogue.lookUp(id) === undefined)).toEqual([]);
});

test('each of the panel’s messages is used', () => {
  const written = matches(Object.values(englishFiles).join('\n'), /^(panel-[\w-]+) =/gm);
  expect(written).toContain('panel-settings');
  expect(written.filter((id) => !used.has(id))).toEqual([]);
});

test('no message is asked for without the arguments that it needs', async () => {
  const english = await Catalogue.load('en');
  const bare = matches(code, /\bt\('([\w-]+)'\)/g);
  expect(english.lookUp('unit-seconds')).toContain('{$');
  expect(bare.filter((id) => english.lookUp(id)?.includes('{$'))).toEqual([]);
});
