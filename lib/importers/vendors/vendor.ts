import type { Json, JsonObject } from '@/lib/core/json';
import type { Reading } from '../reading';

/** What is needed to find the other parts of a result without holding them all in memory. */
export interface Part {
  /** How many pages or shards the whole result has. */
  total: number;
  /** The first and last of them that this part touches, from 1. */
  from: number;
  to: number;
  /** Whether it starts where a page or shard starts. */
  startsAfresh: boolean;
  /** Whether it says that another part follows. */
  continues: boolean;
  /** No two parts of one result have the same. */
  identity: string;
  /** A part that `offers` what another `awaits` belongs with it. */
  offers: string[];
  awaits: string[];
}

export interface Vendor {
  /** For people: "Amazon Textract". */
  name: string;
  /** Null for a whole result, and for a list of responses. */
  partOf(json: Json): Part | null;
  /** Reads whole results, parts in any order, and lists of either. It never throws. */
  read(parts: Json[]): Iterable<Reading>;
}

/** One vendor's side of the work. It may throw `Unreadable`. */
export interface Format {
  name: string;
  recognises(json: JsonObject): boolean;
  partOf?(json: Json): Part | null;
  /** Reads one result: a whole one, or its parts in order. */
  read(parts: [Json, ...Json[]]): Reading[];
}
