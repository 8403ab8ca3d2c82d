import type { JsonObject } from '@/lib/core/json';
import { readPayload } from '@/lib/events/payload';
import type { Decision } from './decide';
import type { GateInputs } from './inputs';

/** What a GateDecision's payload holds. */
export interface SavedDecision {
  inputs: GateInputs;
  decision: Decision;
}

/** Null once the payload has been erased. */
export function savedParams(payload: { text: string | null }): JsonObject | null {
  return readPayload<SavedDecision>(payload)?.inputs.request.params ?? null;
}
