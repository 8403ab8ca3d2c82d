import type { JsonObject } from '@/lib/core/json';
import type { Box, Span } from '@/lib/documents/schema';

// What every reader yields. Readers run in the command line and in the browser alike.

export interface DraftField {
  name: string;
  value: string | null;
  confidence?: number;
  truth?: string;
  box?: Box;
  span?: Span;
}

/** A document as a file has it. The import derives a missing id, and validates the whole. */
export interface DraftDocument {
  id?: string;
  documentType?: string;
  extractor?: string;
  case?: string;
  flags?: string[];
  dueAt?: string;
  sourceText?: string;
  fields: DraftField[];
}

export interface Place {
  /** The line or row, from 1. Null for a file that is one whole. */
  line: number | null;
  sheet?: string;
}

export interface Found extends Place {
  document: DraftDocument;
  /** A type to use when neither the document nor the person names one. */
  likelyType?: string;
  /** The name of its page image or PDF, where the file gives one. */
  fileName?: string;
  /** Images that the file embeds, one for each page from the first. */
  pageImages?: Uint8Array[];
}

/** A document in the API's own form, as it was written. */
export interface OwnDocument extends Place {
  given: JsonObject;
}

/** Something that was not imported, and why. */
export interface Refused extends Place {
  detail: string;
}

/** Something that the person should know about what was imported. */
export interface Warning extends Place {
  warning: string;
}

export type Reading = Found | Refused | Warning;
