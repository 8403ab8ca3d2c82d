/** The only reasons for an escalation. */
export const triggers = [
  'customer_request',
  'policy_gap',
  'policy_exception',
  'no_progress',
] as const;
export type Trigger = (typeof triggers)[number];
