export { criteriaPrompt } from '@/lib/criteria/criteria-prompt';
export { defaultCriteria } from '@/lib/criteria/defaults';
export type { CriteriaWording } from '@/lib/criteria/schema';
export type { AdapterOptions } from './adapters/ask-desk';
export { type ApprovalRequest, propose, requestApproval } from './approvals';
export { attempt, type AttemptOptions, type AttemptResult, gather, type Gathered } from './attempt';
export { type Brief, briefFor, type BriefOptions } from './brief';
export { Holdpoint } from './client';
export { BlockedError, DeskError, UnconfirmedError } from './errors';
export {
  type Executed,
  guard,
  type Guarded,
  type GuardedCall,
  type GuardOptions,
  type Observation,
} from './guard';
export type * from './inputs';
export { type AgentManifest, loadManifest, type Manifest } from './manifest';
export { AgentMemory, type Progress, type Slot } from './memory';
export { type ClaimConflict, mergeClaims, type MergedClaim } from './merge-claims';
export type * from './outputs';
export { assemblePrompt, type PromptParts } from './prompt';
export { currentOperationId, runOnce } from './run-once';
export {
  type EscalationRules,
  shouldEscalate,
  type Situation,
  type Verdict,
} from './should-escalate';
export { type Advice, type Occasion, Steward, type StewardOptions } from './steward/steward';
export type { Finding, Remembered } from './steward/weigh-record';
export { parseSubagentResult, type SubagentResult, subagentResultSchema } from './subagent-result';
export type { CallOptions, ClientOptions } from './transport';
export { trimResult } from './trim-result';
