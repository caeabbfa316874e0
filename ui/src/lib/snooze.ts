import { format, HOUR } from './format';

/** By the calendar, since a day is not always 24 hours. */
function tomorrowMorning(now: number): number {
  const date = new Date(now);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + 1, 8).getTime();
}

export const snoozeChoices = () => [
  { id: '1h', label: 'For 1 hour', until: (now: number) => now + HOUR },
  { id: '4h', label: 'For 4 hours', until: (now: number) => now + 4 * HOUR },
  {
    id: 'tomorrow',
    label: `Until tomorrow, ${format.time(tomorrowMorning(Date.now()))}`,
    until: tomorrowMorning,
  },
];
