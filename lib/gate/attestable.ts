import type { Refusal } from '@/lib/core/error';
import type { Place } from '@/lib/sources/judge-record';
import { byPlace, checklist, knownAt, placeKey } from './checklist';
import type { GateInputs } from './inputs';

/** An owner may attest only where their word that it is clear would change the gate's finding. */
export function whyNotAttest(inputs: GateInputs, place: Place): Refusal | null {
  const { policy, request } = inputs;
  const refuse = (reason: string): Refusal => ({ code: 'wrong_state', reason });
  if (!policy) return refuse(`Nobody has declared what ${request.action} requires.`);
  if (request.operationId === null) return refuse('An attestation is for one operation.');
  if (inputs.operationIdTaken) return refuse(`${request.operationId} is already authorised.`);

  const version = knownAt(inputs)(place).record?.version ?? null;
  const word = { ...place, id: '', state: 'clear', by: '', version } as const;
  const [without, withWord] = [[], [word]].map((attestations) =>
    byPlace(checklist(policy, { ...inputs, attestations })).get(placeKey(place)),
  );
  if (!without) return refuse(`${request.action} does not require this record.`);
  if (without.result !== 'unknown') {
    return refuse(`The source has spoken, so there is nothing to attest. ${without.detail}.`);
  }

  const contract = inputs.contracts.find(({ key }) => key === place.source);
  if (contract?.whenMissing !== 'surface_to_owner') {
    return refuse(`The contract of ${place.source} lets nobody attest. It must answer itself.`);
  }
  if (withWord?.result === 'allow') return null;
  return refuse(
    'An attestation cannot replace a receipt or a list of scopes, or override a blocked or disputed record.',
  );
}
