// Numbers, sizes, durations and times, by the rules of crates/words/src/formats.rs.
import { isGrouped, type Arguments } from './catalogue';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

type Moment = string | number;

export type Formats = ReturnType<typeof formatsFor>;

/** Builds a formatter on first use: making them all at start delays the first paint. */
function lazy<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

const isSameDay = (a: Moment, b: Moment) => new Date(a).toDateString() === new Date(b).toDateString();
const isSameYear = (a: Moment, b: Moment) => new Date(a).getFullYear() === new Date(b).getFullYear();

export function formatsFor(
  locale: string,
  t: (id: string, values: Arguments) => string,
  timeLocale = locale,
) {
  const date = (options: Intl.DateTimeFormatOptions) => {
    const formatter = lazy(() => new Intl.DateTimeFormat(timeLocale, options));
    return (at: Moment) => formatter().format(new Date(at));
  };
  const number = (options: Intl.NumberFormatOptions) => {
    const formatter = lazy(() => new Intl.NumberFormat(locale, options));
    return (value: number) => formatter().format(value);
  };

  const time = date({ timeStyle: 'short' });
  const day = date({ month: 'short', day: 'numeric' });
  const dayAndYear = date({ dateStyle: 'medium' });
  const dayAndTime = date({ month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });
  const grouped = number({ useGrouping: true });
  const ungrouped = number({ useGrouping: false });
  const percent = number({ style: 'percent', maximumFractionDigits: 1 });

  /** Rounds down. */
  function duration(ms: number): string {
    if (ms < 2 * MINUTE) return t('unit-seconds', { count: Math.floor(ms / 1000) });
    if (ms < 2 * HOUR) return t('unit-minutes', { count: Math.floor(ms / MINUTE) });
    if (ms < 2 * DAY) return t('unit-hours', { count: Math.floor(ms / HOUR) });
    return t('unit-days', { count: Math.floor(ms / DAY) });
  }

  return {
    time,
    dayAndTime,
    duration,
    exact: date({ dateStyle: 'medium', timeStyle: 'medium' }),
    moment: (at: Moment, now: number) => (isSameDay(at, now) ? time(at) : dayAndTime(at)),
    count: (count: number) => (isGrouped(count) ? grouped(count) : ungrouped(count)),
    /** Rounds down, so that a short outage never reads as 100%. */
    share: (fraction: number) => percent(Math.floor(fraction * 1000) / 1000),
    skew: (ahead: number) => (ahead > 0 ? '+' : ahead < 0 ? '−' : '') + duration(Math.abs(ahead) * 1000),
    milliseconds: (ms: number) => (ms < 1 ? '<' : '') + t('unit-milliseconds', { count: Math.max(1, ms) }),

    timeOrDay(at: Moment, now: number): string {
      if (isSameDay(at, now)) return time(at);
      return isSameYear(at, now) ? day(at) : dayAndYear(at);
    },

    size(bytes: number): string {
      if (bytes < 1000) return t('unit-bytes', { count: bytes });
      if (bytes < 999_500) return t('unit-kilobytes', { count: Math.round(bytes / 1e3) });
      return t('unit-megabytes', { count: Math.round(bytes / 1e5) / 10 });
    },

    /** "A, B and C". */
    list: (items: string[]) =>
      items.reduce((list, item, place) => {
        if (place === 0) return item;
        return place + 1 === items.length ? t('list-last', { list, item }) : t('list-next', { list, item });
      }, ''),
  };
}

/** The last three names, which tell a path from its neighbours where there is no room for all of it. */
export function pathEnd(path: string): string {
  return path.replace(/^.+(?=(?:[\\/][^\\/]+){3}$)/, '…');
}
