// The language in use. Whatever calls `t` or `format` is drawn again when it changes.
import { Catalogue, ENGLISH, languages, type Arguments } from './catalogue';
import { formatsFor, type Formats } from './format';

interface Language {
  catalogue: Catalogue;
  formats: Formats;
}

let current = $state.raw<Language>();
let latestWish = '';
let english = $state.raw<Catalogue>();
let loadingEnglish: Promise<unknown> | undefined;

export const hasLanguage = () => current !== undefined;

export async function useLanguage(wanted: string, wantedLocale: string, timeLocale = '') {
  const code = languages.includes(wanted) ? wanted : ENGLISH;
  const locale = wantedLocale || code;
  const wish = `${code} ${locale} ${timeLocale}`;
  if (wish === latestWish) return;
  latestWish = wish;
  const catalogue = await Catalogue.load(code, locale);
  if (wish !== latestWish) return;
  current = { catalogue, formats: formatsFor(locale, t, timeLocale || locale) };
  // It picks the fonts, the hyphenation and a screen reader's voice.
  document.documentElement.lang = code;
}

/** For when the engine cannot be asked. */
export function useSystemLanguage() {
  return useLanguage(new Intl.Locale(navigator.language).language, navigator.language);
}

/** A message in words. As in the engine, English stands in for one that a translation lacks. */
export function t(id: string, values?: Arguments): string {
  const found = current?.catalogue.lookUp(id, values) ?? english?.lookUp(id, values);
  if (found === undefined) loadingEnglish ??= Catalogue.load(ENGLISH).then((loaded) => (english = loaded));
  return found ?? id;
}

export const format = (): Formats => current?.formats ?? formatsFor(ENGLISH, t);
