/** What the user must know before agreeing to fetching, wherever it is offered. */
export const FETCHING_RISK =
  'Current beacons keep your mail after Tellwatch looks at it. ' +
  'An outdated one would lose the first mail that Tellwatch sees.';
