import type { Fact, Message } from '../schema';
import { SCALE } from './amounts';
import { type Contents, contentsOf, hasAmount, hasIdentifier } from './contents';
import type { Written } from './find-in-text';
import { isLongNumber } from './identifiers';
import type { CheckedValue } from './schema';

export type Said = Pick<Message, 'id' | 'role' | 'parts'>;

/** Somewhere that a value may have come from. */
export interface Source extends Pick<
  CheckedValue,
  'seenIn' | 'messageId' | 'tool' | 'onlyInError'
> {
  text: string;
  read(): Contents;
}

/** Best support first. The last two kinds only explain a value that was not found. */
export function sourcesOf(
  facts: Pick<Fact, 'name' | 'value' | 'currency'>[],
  messages: Said[],
  summaries: string[],
): Source[] {
  const sources = facts.map(({ name, value, currency }) =>
    toSource(
      'fact',
      null,
      JSON.stringify([name, { currency, [currency ? 'amount' : name]: value }]),
    ),
  );
  const speakers = { user: 'customer', system: 'instructions', assistant: 'agent' } as const;

  for (const { id, role, parts } of messages.toReversed()) {
    for (const part of parts) {
      if (part.type === 'tool_result') {
        const source = toSource('tool', id, withoutEchoes(part.content, summaries));
        sources.push({ ...source, tool: part.name, onlyInError: part.outcome === 'failed' });
      } else if (part.type === 'text' && role !== 'tool' && role !== 'other') {
        sources.push(toSource(speakers[role], id, part.text));
      }
    }
  }
  const order = ['fact', 'tool', 'customer', 'instructions', 'agent'];
  return order.flatMap((kind) => sources.filter(({ seenIn }) => seenIn === kind));
}

export function isSupport({ seenIn }: Source): boolean {
  return seenIn === 'fact' || seenIn === 'tool' || seenIn === 'customer';
}

/** The best source that has this amount or identifier. */
export function findSource(
  value: Written,
  sources: Source[],
): { source: Source | undefined; unitInDoubt: boolean } {
  const trace = traceOf(value);
  const likely = sources.filter(({ text }) => trace.test(text));
  if (value.kind === 'identifier') {
    const has = hasIdentifier(value);
    return { source: likely.find((each) => has(each.read())), unitInDoubt: false };
  }

  const sure = likely.find((each) => hasAmount(each.read(), value, 'amount'));
  if (sure && isSupport(sure)) return { source: sure, unitInDoubt: false };
  const doubtful = likely.find((each) => isSupport(each) && hasAmount(each.read(), value, 'doubt'));
  return { source: doubtful ?? sure, unitInDoubt: doubtful !== undefined };
}

/** Matches wherever a value may be written, to pass over the other sources without reading them. */
function traceOf({ kind, key }: Written): RegExp {
  if (kind === 'identifier') {
    if (isLongNumber(key)) return new RegExp([...key.slice(-6)].join('\\W{0,3}'), 'i');
    // JSON may have escaped any other character.
    return new RegExp(key.match(/[a-z\d_-]+/)?.[0] ?? '', 'i');
  }
  // Grouped in any way, in cents, or as "5k".
  const whole = key.replace(/^0+|\..*/g, '');
  const digits = [...whole].join('\\D?');
  return new RegExp(whole && `(?<![1-9])${digits}(?:\\d{2,3})?(?!\\d)|\\d${SCALE}`);
}

function toSource(seenIn: Source['seenIn'], messageId: string | null, text: string): Source {
  let contents: Contents | undefined;
  return {
    seenIn,
    messageId,
    tool: null,
    onlyInError: false,
    text,
    read: () => (contents ??= contentsOf(text)),
  };
}

/** A handoff tool that repeats the summary it was given confirms nothing. */
export function withoutEchoes(content: string, summaries: string[]): string {
  return summaries
    .filter((summary) => summary.trim().includes(' '))
    .flatMap((summary) => [summary, JSON.stringify(summary).slice(1, -1)])
    .reduce((rest, echo) => rest.replaceAll(echo, ''), content);
}
