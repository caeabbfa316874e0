// The messages in `locales/`, which the engine, the tray and the command line read too.
import { FluentBundle, FluentNumber, FluentResource } from '@fluent/bundle';

export const ENGLISH = 'en';

export type Arguments = Record<string, string | number>;

const files = Object.entries(
  import.meta.glob<string>('../../../locales/*/*.ftl', { query: '?raw', import: 'default' }),
).map(([path, read]) => ({ language: path.split('/').at(-2) ?? '', read }));

export const languages = [...new Set(files.map((file) => file.language))];

export const isGrouped = (number: number) => Math.abs(number) >= 10_000;

/** As in crates/words/src/message.rs: a name in Arabic or Hebrew must not reorder what is beside it. */
const isolated = (text: string) =>
  /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(text) && !text.includes('\u2068') ? `\u2068${text}\u2069` : text;

/** One language's messages, with numbers and plurals by one locale. */
export class Catalogue {
  readonly #bundle: FluentBundle;

  private constructor(locale: string, source: string) {
    this.#bundle = new FluentBundle(locale, { useIsolating: false });
    this.#bundle.addResource(new FluentResource(source));
  }

  /** Fetches that language's files, and no others. */
  static async load(language: string, locale = language): Promise<Catalogue> {
    const sources = files.filter((file) => file.language === language).map((file) => file.read());
    return new Catalogue(locale, (await Promise.all(sources)).join('\n'));
  }

  lookUp(id: string, values: Arguments = {}): string | undefined {
    const pattern = this.#bundle.getMessage(id)?.value;
    if (!pattern) return undefined;
    const written = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'number'
        ? new FluentNumber(value, { useGrouping: isGrouped(value) })
        : isolated(value),
    ]);
    return this.#bundle.formatPattern(pattern, Object.fromEntries(written), []);
  }
}
