export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

type Moment = string | number;

/** Builds a formatter on first use: making them all at start delays the first paint. */
function lazy<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** Dates and numbers in one locale, by default the system's. */
export function formatsFor(locale?: string) {
  const date = (options: Intl.DateTimeFormatOptions) => {
    const formatter = lazy(() => new Intl.DateTimeFormat(locale, options));
    return (at: Moment) => formatter().format(new Date(at));
  };
  const number = (options: Intl.NumberFormatOptions = {}) => {
    const formatter = lazy(() => new Intl.NumberFormat(locale, options));
    return (value: number) => formatter().format(value);
  };
  const unit = (unit: string, options?: Intl.NumberFormatOptions) =>
    number({ style: 'unit', unit, maximumFractionDigits: 0, ...options });

  const relative = lazy(() => new Intl.RelativeTimeFormat(locale, { style: 'short', numeric: 'auto' }));
  const time = date({ timeStyle: 'short' });
  const day = date({ month: 'short', day: 'numeric' });
  const dayAndTime = date({ month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });
  const [seconds, minutes, hours, days] = [unit('second'), unit('minute'), unit('hour'), unit('day')];
  const milliseconds = unit('millisecond');
  const bytes = unit('byte', { unitDisplay: 'long' });
  const kilobytes = unit('kilobyte');
  const megabytes = unit('megabyte', { maximumFractionDigits: 1 });
  const percent = number({ style: 'percent', maximumFractionDigits: 1 });
  const isSameDay = (a: Moment, b: Moment) => new Date(a).toDateString() === new Date(b).toDateString();

  function duration(ms: number): string {
    if (ms < 2 * MINUTE) return seconds(ms / 1000);
    if (ms < 2 * HOUR) return minutes(ms / MINUTE);
    return ms < 2 * DAY ? hours(ms / HOUR) : days(ms / DAY);
  }

  return {
    time,
    dayAndTime,
    duration,
    seconds,
    days,
    count: number(),
    milliseconds: (count: number) => (count < 1 ? `<${milliseconds(1)}` : milliseconds(count)),
    exact: date({ dateStyle: 'medium', timeStyle: 'medium' }),
    timeOrDay: (at: Moment, now: number) => (isSameDay(at, now) ? time(at) : day(at)),
    moment: (at: Moment, now: number) => (isSameDay(at, now) ? time(at) : dayAndTime(at)),
    /** Rounds down, so that a short outage never reads as 100%. */
    share: (fraction: number) => percent(Math.floor(fraction * 1000) / 1000),
    skew: (ahead: number) => (ahead > 0 ? '+' : ahead < 0 ? '−' : '') + duration(Math.abs(ahead) * 1000),

    /** The engine writes "since 14:02" and "at 14:02" by the 24-hour clock. */
    timesIn: (sentence: string) =>
      sentence.replace(
        /\b((?:since|at) (?:\d+ \w+, )?)(\d\d):(\d\d)/,
        (_, before: string, hour: string, minute: string) =>
          before +
          time(new Date(2001, 0, 1, Number(hour), Number(minute)).getTime()).replace(/\s/g, '\u00a0'),
      ),

    size(count: number): string {
      if (count < 1000) return bytes(count);
      return count < 999_500 ? kilobytes(count / 1e3) : megabytes(count / 1e6);
    },

    ago(at: Moment, now: number): string {
      const age = now - new Date(at).getTime();
      if (age < MINUTE) return relative().format(0, 'second');
      if (age < HOUR) return relative().format(-Math.floor(age / MINUTE), 'minute');
      if (age < 2 * DAY) return relative().format(-Math.floor(age / HOUR), 'hour');
      return relative().format(-Math.floor(age / DAY), 'day');
    },
  };
}

export const format = formatsFor();

/** The last two names, which tell a path from its neighbours where there is no room for all of it. */
export function pathEnd(path: string): string {
  return path.replace(/^.+(?=(?:[\\/][^\\/]+){2}$)/, '…');
}
