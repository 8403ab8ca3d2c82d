import type { Json } from '@/lib/core/json';
import type { Fact, Message } from '../schema';
import { asWritten } from '../transcript/read-tool-use';
import { mayBeSameCurrency } from './amounts';
import { findInJson } from './find-in-json';
import type { Written } from './find-in-text';
import type { CheckedValue } from './schema';
import { wholeToken } from './whole-token';

export type Said = Pick<Message, 'id' | 'role' | 'parts'>;

/** Somewhere that a value may have come from. */
export interface Source extends Pick<CheckedValue, 'seenIn' | 'messageId'> {
  /** In lower case, to pass quickly over what cannot hold a value. */
  text: string;
  read(): { strings: string[]; values: Written[] };
}

/** Best support first. The last two kinds only explain a value that was not found. */
export function sourcesOf(
  facts: Pick<Fact, 'name' | 'value' | 'currency'>[],
  messages: Said[],
  summaries: string[],
): Source[] {
  const sources = facts.map(({ name, value, currency }) =>
    toSource('fact', null, JSON.stringify({ name, value, currency })),
  );
  const speakers = { user: 'customer', system: 'instructions', assistant: 'agent' } as const;

  for (const { id, role, parts } of messages.toReversed()) {
    for (const part of parts) {
      if (part.type === 'tool_result') {
        sources.push(toSource('tool', id, withoutEchoes(part.content, summaries)));
      } else if (part.type === 'text' && role !== 'tool' && role !== 'other') {
        sources.push(toSource(speakers[role], id, part.text));
      }
    }
  }
  const order = ['fact', 'tool', 'customer', 'instructions', 'agent'];
  return order.flatMap((kind) => sources.filter(({ seenIn }) => seenIn === kind));
}

/** A test for the sources that have this amount or identifier. */
export function holds({ kind, key, text, currency }: Written): (source: Source) => boolean {
  if (kind === 'identifier' && /\D/.test(key)) {
    const token = wholeToken(text);
    // JSON may have escaped any other character.
    const piece = key.match(/[a-z\d_-]+/)?.[0] ?? '';
    return (source) =>
      source.text.includes(piece) && source.read().strings.some((each) => token.test(each));
  }

  const digits = digitsOf(key);
  const isSame = (other: Written): boolean =>
    kind === 'identifier'
      ? other.text === text || (other.kind === 'number' && other.decimal === text)
      : other.key === key && mayBeAmount(other) && mayBeSameCurrency(currency, other.currency);
  return (source) => digits.test(source.text) && source.read().values.some(isSame);
}

/** Matches wherever a number may be written: grouped in any way, in cents, or as "5k". */
function digitsOf(key: string): RegExp {
  const whole = key.replace(/^0+|\..*/g, '');
  return new RegExp(whole && `(?<![1-9])${[...whole].join('\\D?')}(?:\\d\\d)?(?!\\d)|\\dk\\b`);
}

/** Five bare digits are taken for an identifier, but may be a sum just as well. */
function mayBeAmount({ kind, key }: Written): boolean {
  return kind === 'identifier' ? /^\d{5,}$/.test(key) : kind !== 'date';
}

function toSource(seenIn: Source['seenIn'], messageId: string | null, text: string): Source {
  let parsed: ReturnType<Source['read']> | undefined;
  function parse(): ReturnType<Source['read']> {
    const value = asWritten(text);
    return { strings: stringsIn(value), values: findInJson(value) };
  }
  return { seenIn, messageId, text: text.toLowerCase(), read: () => (parsed ??= parse()) };
}

function stringsIn(value: Json): string[] {
  if (typeof value !== 'object' || value === null) return [String(value)];
  return Object.entries(value).flatMap(([key, item]) => [key, ...stringsIn(item)]);
}

/** A handoff tool that repeats the summary it was given confirms nothing. */
export function withoutEchoes(content: string, summaries: string[]): string {
  return summaries
    .filter((summary) => summary.trim().includes(' '))
    .flatMap((summary) => [summary, JSON.stringify(summary).slice(1, -1)])
    .reduce((rest, echo) => rest.replaceAll(echo, ''), content);
}
