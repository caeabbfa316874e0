const ring = 'M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5z';
const envelope = 'M3.5 3.25h9q1.75 0 1.75 1.75v6q0 1.75-1.75 1.75h-9q-1.75 0-1.75-1.75V5q0-1.75 1.75-1.75z';

/** Stroked paths on a 16-unit grid. */
export const glyphs = {
  ok: `${ring}M5.4 8.2l1.8 1.8 3.4-3.8`,
  failed: 'M5.4 1.75h5.2l3.65 3.65v5.2l-3.65 3.65H5.4L1.75 10.6V5.4zM6 6l4 4m0-4-4 4',
  warning: 'M8 2l6.5 11.5h-13zM8 6.5v3m0 2v.01',
  info: `${ring}M8 7.5V11m0-6v.01`,
  pending: `${ring}M5.25 8h.01M8 8h.01m2.74 0h.01`,
  skipped: `${ring}M5.5 8h5`,
  mail: `${envelope}M2.25 4.5 8 8.75l5.75-4.25`,
  'mail-off': `${envelope}M2.25 4.5 7.5 8.4M2.5 14.75l11-13.5`,
  check: 'M3.25 8.5l3 3 6.5-7',
  close: 'M4 4l8 8m0-8-8 8',
  back: 'M10 3 5 8l5 5',
  forward: 'M6.25 4l4 4-4 4',
  down: 'M4 6.25l4 4 4-4',
  add: 'M8 3v10M3 8h10',
  refresh: 'M13.4 9a5.5 5.5 0 1 1-1.2-4.5L13.5 6m0-3.5V6H10',
  moon: 'M7 2.1A6 6 0 1 0 13.9 9 5 5 0 0 1 7 2.1z',
  copy: 'M6 5.75h7.25v8.5h-7.5v-8.5zM3.5 10.25h-.75v-8.5h7.5v1.5',
  settings:
    'M2 4.5h6.5m4 0H14M2 11.5h1.5m4 0H14M10.5 2.5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zm-5 7a2 2 0 1 0 0 4 2 2 0 0 0 0-4z',
  file: 'M3.5 1.75h5.5l3.5 3.5v9h-9zM9 2v3.25h3.25',
  folder: 'M1.75 3.25H6l1.5 2h6.75v7.5H1.75z',
  lock: 'M3.5 7.25h9v6.5h-9zM5.5 7V4.75a2.5 2.5 0 0 1 5 0V7',
};
