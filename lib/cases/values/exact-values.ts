import type { JsonObject } from '@/lib/core/json';
import { isCurrencyCode } from './amounts';
import { type Candidate, chooseLeading } from './choose-leading';
import { findInJson, type Member } from './find-in-json';
import { findInText, type Written } from './find-in-text';
import { identifierKey } from './identifiers';
import { labelValue } from './label-value';
import { readResult } from './read-result';
import { remember } from './remember';
import type { ExactValue, ExactValues } from './schema';
import { findSource, type Said, type Source, sourcesOf, withoutEchoes } from './sources';

/** What the agent handed over. */
export interface Handed {
  summaries: string[];
  proposals: JsonObject[];
}

const LATEST_RESULTS = 100;
const MOST_MENTIONS = 30;
const MOST_OTHERS = 300;
const MOST_IN_RESULT = 400;

const mentionsIn = remember((text: string) => distinct(findInText(text).reverse()));

/** The first values of a result, and however far down, those of the records that were mentioned. */
const membersOf = remember((content: string, tool: string, mentioned: string) => {
  const keys = new Set(mentioned.split('\n'));
  const all = findInJson(readResult(content), tool).filter(
    (member): member is Shown => member.kind !== 'number',
  );
  const later = all.slice(MOST_IN_RESULT);
  // Every row may hold a mentioned amount, and one of them is enough.
  const named = new Map(
    later.filter((each) => isAmong(keys, each)).map((each) => [each.key, each]),
  );
  const ofNamed = later.filter(({ owners }) => owners.some((id) => keys.has(identifierKey(id))));
  return {
    members: [
      ...new Set([
        ...all.slice(0, MOST_IN_RESULT),
        ...named.values(),
        ...ofNamed.slice(0, MOST_IN_RESULT),
      ]),
    ],
    isWhole: later.length === 0,
  };
});

type Shown = Member & Pick<ExactValue, 'kind'>;

function isAmong(keys: Set<string>, { key, keyIfCents }: Written): boolean {
  return keys.has(key) || (keyIfCents !== undefined && keys.has(keyIfCents));
}

/** The identifiers, amounts and dates in a transcript's tool results. */
export function findExactValues(messages: Said[], { summaries, proposals }: Handed): ExactValues {
  const byAgent = distinct([
    ...proposals.flatMap((params) => findInJson(params)),
    ...summaries.flatMap(findInText),
  ]);
  const byCustomer = distinct(
    messages
      .filter(({ role }) => role === 'user')
      .flatMap(({ parts }) => parts)
      .reverse()
      .flatMap((part) => (part.type === 'text' ? mentionsIn(part.text) : [])),
  );

  const results = sourcesOf([], messages, summaries).filter(({ seenIn }) => seenIn === 'tool');
  const mentions = [...byAgent, ...byCustomer];
  const worthReading = chooseResults(results, mentions);
  const { candidates, isWhole } = collect(
    messages.filter(({ id }) => worthReading.has(id)),
    summaries,
    mentions,
  );
  const leading = chooseLeading(candidates, byAgent, byCustomer);
  const others = candidates.filter((candidate) => !leading.includes(candidate));
  return {
    leading: leading.map(({ shown }) => shown),
    others: others.slice(0, MOST_OTHERS).map(({ shown }) => shown),
    complete: isWhole && others.length <= MOST_OTHERS && results.length <= LATEST_RESULTS,
  };
}

function distinct(mentions: Written[]): Written[] {
  // "2 bags" points at no value.
  const telling = mentions.filter(({ kind, key }) => kind !== 'number' || key.length > 2);
  return [...new Map(telling.map((each) => [each.key, each])).values()].slice(0, MOST_MENTIONS);
}

/** The ids of the latest results, and of the latest that holds each mentioned value, however old. */
function chooseResults(results: Source[], mentions: Written[]): Set<string | null | undefined> {
  if (results.length <= LATEST_RESULTS) return new Set(results.map(({ messageId }) => messageId));
  const holding = mentions
    .filter(({ kind }) => kind !== 'date')
    .map((mention) => findSource(mention, results).source);
  return new Set([...results.slice(0, LATEST_RESULTS), ...holding].map((each) => each?.messageId));
}

/** Newest result first. A value that several results repeat is taken from the latest. */
function collect(
  messages: Said[],
  summaries: string[],
  mentions: Written[],
): { candidates: Candidate[]; isWhole: boolean } {
  const mentioned = mentions.map(({ key }) => key).join('\n');
  let isWhole = true;
  const candidates = new Map<string, Candidate>();
  const latestIn = new Map<string, object>();

  for (const { id: messageId, parts } of messages.toReversed()) {
    for (const result of parts.toReversed()) {
      if (result.type !== 'tool_result') continue;
      const tool = result.name ?? '';

      const read = membersOf(withoutEchoes(result.content, summaries), tool, mentioned);
      isWhole &&= read.isWhole;

      for (const member of read.members) {
        const { kind, key, keyIfCents, text, decimal, currency, owners, path } = member;
        const label = labelValue(member, tool);
        const slot = `${label}\n${owners.join('\n')}`;
        if (!latestIn.has(slot)) latestIn.set(slot, result);
        const identity = kind === 'identifier' ? key : `${slot}\n${text}\n${currency}`;
        const known = candidates.get(identity);
        // A record's own identifier says more than a reference to it.
        if (known && !(owners[0] === text && known.record !== key)) continue;

        candidates.set(identity, {
          key,
          keyIfCents,
          record: owners[0] && identifierKey(owners[0]),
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
            currency: currency && !keyIfCents && isCurrencyCode(currency) ? currency : null,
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
  return { candidates: [...candidates.values()], isWhole };
}
