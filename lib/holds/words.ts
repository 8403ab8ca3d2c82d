/** The gate's reasons that a person can lift, each of which has a hold. */
export const holdCodes = [
  'record_blocked',
  'receipt_required',
  'record_missing',
  'record_stale',
  'record_out_of_shape',
  'record_disputed',
  'no_scopes',
  'no_policy',
  'readback_overdue',
  'readback_mismatch',
  'unauthorized_effect',
  'open_conflict',
  'source_unreachable',
  'record_behind',
  'manual_hold',
] as const;
export type HoldCode = (typeof holdCodes)[number];

interface HoldWords {
  /** Given the scope, or else the source or the action. */
  title(subject: string): string;
  waitsFor: string;
}

export const holdWords: Record<HoldCode, HoldWords> = {
  record_blocked: {
    title: (subject) => `Exception in ${subject}`,
    waitsFor: "Waits for an owner's signature, or a clear version.",
  },
  receipt_required: {
    title: (subject) => `Signature needed for ${subject}`,
    waitsFor: "Waits for an owner's signature.",
  },
  record_missing: {
    title: (subject) => `No record for ${subject}`,
    waitsFor: 'Waits for the source to send a record.',
  },
  record_stale: {
    title: (subject) => `Stale record for ${subject}`,
    waitsFor: 'Waits for the source to send its record again.',
  },
  record_out_of_shape: {
    title: (subject) => `Record out of shape for ${subject}`,
    waitsFor: "Waits for a version that fits the source's shape.",
  },
  record_disputed: {
    title: (subject) => `Disputed record for ${subject}`,
    waitsFor: 'Waits for the source to send a later version.',
  },
  no_scopes: {
    title: (subject) => `No scopes in ${subject}`,
    waitsFor: 'Waits for a version that lists the scopes.',
  },
  no_policy: {
    title: (subject) => `No policy for ${subject}`,
    waitsFor: 'Waits for an admin to declare the action.',
  },
  readback_overdue: {
    title: () => 'Readback never came',
    waitsFor: 'Waits for the readback, or for its owner to inspect the target.',
  },
  readback_mismatch: {
    title: () => 'Readback does not match',
    waitsFor: 'Waits for its owner to inspect the target.',
  },
  unauthorized_effect: {
    title: () => 'Effect was never authorised',
    waitsFor: 'Waits for its owner to find out how it passed the gate.',
  },
  open_conflict: {
    title: (subject) => `Conflict blocks ${subject}`,
    waitsFor: 'Waits for a ruling on the conflict.',
  },
  source_unreachable: {
    title: (subject) => `No answer about ${subject}`,
    waitsFor: 'Waits for the source to answer.',
  },
  record_behind: {
    title: (subject) => `Outdated answer about ${subject}`,
    waitsFor: 'Waits for the source to give its latest version.',
  },
  manual_hold: {
    title: () => 'Held by a person',
    waitsFor: 'Waits for its owner to close it.',
  },
};

export function holdTitle(code: HoldCode, subject: string): string {
  return holdWords[code].title(subject);
}

/** Deny is a known obstacle. With any other, the server cannot tell. */
export function decisionFor(code: HoldCode): 'deny' | 'unknown' {
  return isSignable(code) || code === 'manual_hold' ? 'deny' : 'unknown';
}

export function isSignable(code: HoldCode): boolean {
  return code === 'record_blocked' || code === 'receipt_required';
}
