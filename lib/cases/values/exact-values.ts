import type { JsonObject } from '@/lib/core/json';
import { asWritten } from '../transcript/read-tool-use';
import { isCurrencyCode } from './amounts';
import { type Candidate, chooseLeading } from './choose-leading';
import { findInJson } from './find-in-json';
import { findInText, type Written } from './find-in-text';
import { labelValue } from './label-value';
import type { ExactValues } from './schema';
import { holds, type Said, type Source, sourcesOf, withoutEchoes } from './sources';

/** What the agent handed over. */
export interface Handed {
  summaries: string[];
  proposals: JsonObject[];
}

const LATEST_RESULTS = 100;
const MOST_MENTIONS = 30;
const MOST_OTHERS = 300;

/** The identifiers, amounts and dates in a transcript's tool results. */
export function findExactValues(messages: Said[], { summaries, proposals }: Handed): ExactValues {
  const byAgent = distinct([
    ...proposals.flatMap((params) => findInJson(params)),
    ...summaries.flatMap(findInText),
  ]);
  const byCustomer = distinct(
    messages
      .filter(({ role }) => role === 'user')
      .flatMap(({ parts }) =>
        parts.flatMap((part) => (part.type === 'text' ? findInText(part.text) : [])),
      )
      .reverse(),
  );

  const results = sourcesOf([], messages, summaries).filter(({ seenIn }) => seenIn === 'tool');
  const worthReading = chooseResults(results, [...byAgent, ...byCustomer]);
  const candidates = collect(
    messages.filter(({ id }) => worthReading.has(id)),
    summaries,
  );
  const leading = chooseLeading(candidates, byAgent, byCustomer);
  const others = candidates.filter((candidate) => !leading.includes(candidate));
  return {
    leading: leading.map(({ shown }) => shown),
    others: others.slice(0, MOST_OTHERS).map(({ shown }) => shown),
    complete: others.length <= MOST_OTHERS && results.length <= LATEST_RESULTS,
  };
}

function distinct(mentions: Written[]): Written[] {
  // "2 bags" points at no value.
  const telling = mentions.filter(({ kind, key }) => kind !== 'number' || key.length > 2);
  return [...new Map(telling.map((each) => [each.key, each])).values()].slice(0, MOST_MENTIONS);
}

/** The ids of the latest results, and of the latest that holds each mentioned value, however old. */
function chooseResults(results: Source[], mentions: Written[]): Set<string | null | undefined> {
  const holding = mentions
    .filter(({ kind }) => kind !== 'date')
    .map((mention) => results.find(holds(mention)));
  return new Set([...results.slice(0, LATEST_RESULTS), ...holding].map((each) => each?.messageId));
}

/** Newest result first. A value that several results repeat is taken from the latest. */
function collect(messages: Said[], summaries: string[]): Candidate[] {
  const candidates = new Map<string, Candidate>();
  const latestIn = new Map<string, object>();

  for (const { id: messageId, parts } of messages.toReversed()) {
    for (const result of parts.toReversed()) {
      if (result.type !== 'tool_result') continue;
      const tool = result.name ?? '';

      for (const member of findInJson(asWritten(withoutEchoes(result.content, summaries)), tool)) {
        const { kind, key, text, decimal, currency, owners, path } = member;
        if (kind === 'number') continue;

        const label = labelValue(member, tool);
        const slot = `${label}\n${owners.join('\n')}`;
        if (!latestIn.has(slot)) latestIn.set(slot, result);
        const identity = kind === 'identifier' ? key : `${slot}\n${text}\n${currency}`;
        const known = candidates.get(identity);
        // A record's own identifier says more than a reference to it.
        if (known && !(owners[0] === text && known.record !== key)) continue;

        candidates.set(identity, {
          key,
          record: owners[0]?.toLowerCase(),
          depth: path.length,
          set:
            kind === 'amount' && path.length > 1
              ? path
                  .slice(0, -1)
                  .filter((step) => typeof step === 'string')
                  .join('/')
              : label,
          shown: {
            kind,
            label,
            value: text,
            decimal,
            currency: currency && isCurrencyCode(currency) ? currency : null,
            of: kind === 'identifier' ? null : (owners.at(-1) ?? null),
            tool: result.name,
            messageId,
            failed: result.outcome === 'failed',
            changed: kind !== 'identifier' && owners.length > 0 && latestIn.get(slot) !== result,
          },
        });
      }
    }
  }
  return [...candidates.values()];
}
