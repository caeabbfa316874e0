// Which rows of a long list are needed, so that only those are fetched and drawn.

/** Rows are fetched this many at a time. The page that the window is handed at its start is as long. */
export const BATCH = 50;
/** Drawn beyond each edge, so that a quick scroll finds rows ready. */
const SPARE = 6;

export interface Range {
  from: number;
  /** The first row that is not in it. */
  to: number;
}

/** `top` is where the list starts, measured from the window's top. */
export function rowsOnScreen(top: number, rowHeight: number, windowHeight: number): Range {
  return {
    from: Math.max(0, Math.floor(-top / rowHeight) - SPARE),
    to: Math.max(1, Math.ceil((windowHeight - top) / rowHeight) + SPARE),
  };
}

/** Whole batches, so that scrolling by a row seldom asks for anything. */
export function rowsToFetch({ from, to }: Range): Range {
  return { from: Math.floor(from / BATCH) * BATCH, to: Math.ceil(to / BATCH) * BATCH };
}

/** The part of a list that has been fetched. */
export interface Fetched {
  mail: { id: number }[];
  offset: number;
  total: number;
}

/** How many rows down the row at `place` has been pushed by mail that arrived between two fetches. */
export function rowsPushedDown(place: number, before: Fetched, after: Fetched): number {
  const arrived = after.total - before.total;
  if (arrived <= 0) return 0;
  const id = before.mail[place - before.offset]?.id;
  const index = after.mail.findIndex((mail) => mail.id === id);
  return index < 0 ? arrived : after.offset + index - place;
}
