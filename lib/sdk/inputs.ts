// What a caller sends. The server's schemas forgive many spellings, and their inferred types say
// `unknown` for those, so these name the plain one.
import type { Trigger } from '@/lib/core/triggers';

/** A decimal string, such as "740.00". Never a float. */
export type Amount = string;

export interface NewFact {
  name: string;
  value: string | number | boolean;
  /** Makes it money. The value is then a decimal string. */
  currency?: string | null;
  kind?: 'money' | 'date' | 'identifier' | 'status' | 'text' | 'promise';
  source?: string;
  issue?: string;
  /** The specialist whose brief gets it. */
  domain?: string;
  observedAt?: string | Date;
}

export interface NewAttempt {
  outcome: 'ok' | 'empty' | 'partial' | 'failed';
  query?: unknown;
  result?: unknown;
  failure?: string;
  alternatives?: string[];
}

export interface NewClaim {
  topic: string;
  statement?: string;
  value?: string | number | boolean;
  unit?: string;
  grade?: 'verified' | 'extracted' | 'inferred' | 'estimated';
  kind?: 'figure' | 'news' | 'technical';
  source: string | ClaimSource;
  period?: string | { from?: string; to?: string };
  domain?: string;
}

export interface ClaimSource {
  name?: string;
  url?: string;
  excerpt?: string;
  /** The source's own text. The server then looks for the excerpt in it. */
  text?: string;
  publishedAt?: string;
  collectedAt?: string;
  method?: string;
}

export interface NewTicket {
  url: string;
  system?: string;
  id?: string | number;
}

export interface NewEscalation {
  case: string;
  trigger: Trigger;
  title?: string;
  summary?: string;
  tags?: string[];
  customer?: object;
  /** The customers who match, where there are several. */
  candidates?: object[];
  ticket?: string | NewTicket;
  issues?: { name: string; status?: 'open' | 'resolved' }[];
  /** Messages as your framework has them. */
  transcript?: readonly object[];
  facts?: NewFact[];
  attempts?: NewAttempt[];
  proposal?: { action: string; operationId?: string; params?: object };
}

export interface GateRequest {
  case: string;
  action: string;
  params?: object;
  operationId?: string;
}

export interface Readback {
  outcome: 'confirmed' | 'no_effect' | 'mismatch';
  evidence?: object;
  /** With `action`, for an effect that was never authorised. */
  case?: string;
  action?: string;
  /** Makes it apply only to the authorize that had the same. */
  attempt?: string;
}

export interface NewDocument {
  id: string;
  documentType: string;
  extractor?: string;
  case?: string;
  flags?: string[];
  dueAt?: string;
  sourceText?: string;
  fields: {
    name: string;
    value: string | number | boolean | null;
    confidence?: number;
    truth?: string | null;
    box?: { page: number; x: number; y: number; width: number; height: number };
  }[];
}

export interface EventFilter {
  /** The `sequence` of the last event that you have handled. By default, the past is skipped. */
  after?: number | string;
  /** Types or their subjects, with commas between: "proposal.approved,hold". */
  type?: string;
  case?: string;
}
