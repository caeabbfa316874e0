import { MINUTE } from '../words';

/** The time that ages on screen are measured from. */
export const clock = $state({ now: Date.now() });

export function refreshClock() {
  clock.now = Date.now();
}

setInterval(refreshClock, MINUTE);
