import type { BeaconView, MailboxView } from '../generated';

export type Step = 'choice' | 'kept' | 'testing' | 'question' | 'result';

/**
 * The question is left out only where no answer could matter. A beacon that is out of reach may need the agreement
 * once it is back, and would then go unwatched.
 */
export function stepAfterAdding({ beacons, legacy_fetch, locked, paused }: MailboxView): Step {
  const mayNeedAgreement = (beacon: BeaconView) => beacon.needs_agreement || beacon.state !== 'reachable';
  const isConnecting = (beacon: BeaconView) => beacon.state === 'connecting';
  if (legacy_fetch || locked || paused) return 'result';
  if (beacons.some((beacon) => mayNeedAgreement(beacon) && !isConnecting(beacon))) return 'question';
  return beacons.length === 0 || beacons.some(isConnecting) ? 'testing' : 'result';
}
