// The messages in `locales/`, which the engine, the tray and the command line read too.
import { FluentBundle, FluentNumber, FluentResource } from '@fluent/bundle';

export const ENGLISH = 'en';

export type Arguments = Record<string, string | number>;

const files = import.meta.glob<string>('../../../locales/*.ftl', { query: '?raw', import: 'default' });
const languageOf = (path: string) => path.slice(path.lastIndexOf('/') + 1).split('.', 1)[0] ?? ENGLISH;

export const languages = [...new Set(Object.keys(files).map(languageOf))];

export const isGrouped = (number: number) => Math.abs(number) >= 10_000;

/** One language's messages, with numbers and plurals by one locale. */
export class Catalogue {
  readonly #bundle: FluentBundle;

  private constructor(locale: string, sources: string[]) {
    this.#bundle = new FluentBundle(locale, { useIsolating: false });
    for (const source of sources) this.#bundle.addResource(new FluentResource(source));
  }

  /** Fetches that language's file, and no other. */
  static async load(language: string, locale = language): Promise<Catalogue> {
    const own = Object.entries(files).filter(([path]) => languageOf(path) === language);
    return new Catalogue(locale, await Promise.all(own.map(([, read]) => read())));
  }

  lookUp(id: string, values: Arguments = {}): string | undefined {
    const pattern = this.#bundle.getMessage(id)?.value;
    if (!pattern) return undefined;
    const written = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'number' ? new FluentNumber(value, { useGrouping: isGrouped(value) }) : value,
    ]);
    return this.#bundle.formatPattern(pattern, Object.fromEntries(written), []);
  }
}
