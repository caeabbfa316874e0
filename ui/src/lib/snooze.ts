const MORNING_HOUR = 8;

/** Someone who is still up after midnight means this morning. By the calendar, since days differ in length. */
export function nextMorning(now: number): number {
  const date = new Date(now);
  const days = date.getHours() < MORNING_HOUR ? 0 : 1;
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + days, MORNING_HOUR).getTime();
}
