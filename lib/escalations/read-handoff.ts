import type { z } from 'zod';
import { MAX_ISSUES, type NewIssue, newIssue, type Ticket } from '@/lib/cases/details-schema';
import { requireTranscriptFits } from '@/lib/cases/messages';
import { type NewAttempt, newAttempt, type NewFact, newFact, newMessage } from '@/lib/cases/schema';
import { tag } from '@/lib/core/fields';
import { type Json, type JsonObject, toPointer } from '@/lib/core/json';
import { limits } from '@/lib/core/limits';
import { toStorable, validate, validateShape } from '@/lib/core/validate';
import { count } from '@/lib/core/words';
import { type HandoffEnvelope, newEscalation, type NewProposal, type UnreadPart } from './schema';

export interface HandoffParts {
  title: string | null;
  summary: string | null;
  tags: string[];
  customer: JsonObject | null;
  candidates: JsonObject[];
  ticket: Ticket | null;
  issues: NewIssue[];
  transcript: JsonObject[];
  facts: NewFact[];
  attempts: NewAttempt[];
  proposal: NewProposal | null;
  unread: UnreadPart[];
}

/** Past this many, the rest of what could not be read is kept under one warning. */
const MAX_WARNINGS = 100;

/**
 * Reads what it can of an agent's request. A customer who asked for a person must reach one, so
 * a part that cannot be read is set aside as it came, and sinks neither its list nor the request.
 */
export function readHandoff(envelope: HandoffEnvelope): HandoffParts {
  const request = envelope as JsonObject;
  const unread: UnreadPart[] = [];
  const setAside = (name: string, detail: string): void => {
    unread.push({ pointer: toStorable(toPointer([name])), detail, value: request[name] ?? null });
  };

  function read<S extends z.ZodType>(schema: S, value: Json, path: PropertyKey[]): z.output<S>[] {
    // A message is stored as JSON text, which holds any string.
    const result = (path[0] === 'transcript' ? validateShape : validate)(schema, value, path);
    if (result.ok) return [result.value];

    unread.push(...result.errors.slice(0, 1).map((error) => ({ ...error, value })));
    return [];
  }

  function one<S extends z.ZodType>(name: string, schema: S): NonNullable<z.output<S>> | null {
    const value = request[name] ?? null;
    return value === null ? null : (read(schema, value, [name])[0] ?? null);
  }

  function many<S extends z.ZodType>(name: string, schema: S, limit: number): z.output<S>[] {
    const items = request[name] ?? [];
    if (Array.isArray(items) && items.length <= limit) {
      return items.flatMap((item, index) => read(schema, item, [name, index]));
    }
    setAside(name, `Expected a list of at most ${count(limit, 'item')}.`);
    return [];
  }

  if (Array.isArray(request.transcript)) requireTranscriptFits(request.transcript);
  const { shape } = newEscalation;
  // A look-up that found several is often passed on as it came.
  const isList = Array.isArray(request.customer) && request.candidates == null;
  const customers = [one('customer', isList ? shape.candidates : shape.customer) ?? []].flat();
  const parts = {
    title: one('title', shape.title),
    summary: one('summary', shape.summary),
    tags: many('tags', tag, limits.tagsPerEscalation),
    customer: customers.length === 1 ? (customers[0] ?? null) : null,
    candidates: one('candidates', shape.candidates) ?? (customers.length > 1 ? customers : []),
    ticket: one('ticket', shape.ticket),
    issues: many('issues', newIssue, MAX_ISSUES),
    proposal: one('proposal', shape.proposal),
    transcript: many('transcript', newMessage, limits.messagesPerTranscript),
    facts: many('facts', newFact, limits.itemsPerRequest),
    attempts: many('attempts', newAttempt, limits.itemsPerRequest),
  };
  for (const name of Object.keys(request)) {
    if (!Object.hasOwn(shape, name)) setAside(name, 'An escalation has no such member.');
  }

  const rest = unread.splice(MAX_WARNINGS);
  if (rest.length > 0) {
    const value = rest.map(({ pointer, value }) => ({ pointer, value }));
    unread.push({
      pointer: '',
      detail: `${count(rest.length, 'more part')} could not be read.`,
      value,
    });
  }
  return { ...parts, unread };
}
