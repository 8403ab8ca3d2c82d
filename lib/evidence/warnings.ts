import { groupBy } from '@/lib/core/group-by';
import { isJsonObject } from '@/lib/core/json';
import type { ClaimView } from './claim-schema';
import { topicKey } from './rules/compare';
import type { Stored } from './store-citations';
import { describeUnits, nameSource } from './words';

/** What the sender of some claims may not have meant. */
export function warningsOn({ claims, sentIds, addedIds }: Stored): string[] {
  const sent = claims.filter(({ id }) => sentIds.has(id));
  return [
    ...missingExcerpts(sent, addedIds),
    ...unreadDates(sent, addedIds),
    ...mixedUnits(claims, sentIds),
  ];
}

function missingExcerpts(claims: ClaimView[], addedIds: Set<string>): string[] {
  return claims.flatMap(({ topic, sources }) =>
    sources
      .filter(({ id, excerptCheck }) => addedIds.has(id) && excerptCheck?.found === false)
      .map((source) => `${topic}: The excerpt was not found in the text of ${nameSource(source)}.`),
  );
}

const NAMES_A_DATE = /^(date|year|as_?of)|(date|year)$|^(published|collected)(_?(at|on))?$/i;

/** An undated claim overlaps every period, so a date under another name makes false conflicts. */
function unreadDates(claims: ClaimView[], addedIds: Set<string>): string[] {
  const undated = claims.filter(({ covers }) => covers.basis === 'undated');
  return undated.flatMap(({ topic, sources }) => {
    const unread = sources
      .filter(({ id }) => addedIds.has(id))
      .flatMap(({ extra }) =>
        Object.keys({ ...extra, ...(isJsonObject(extra.source) && extra.source) }),
      )
      .find((name) => NAMES_A_DATE.test(name));
    const advice = 'Give period, source.publishedAt or source.collectedAt.';
    return unread ? `${topic}: "${unread}" was not read, so the claim is undated. ${advice}` : [];
  });
}

function mixedUnits(all: ClaimView[], sentIds: Set<string>): string[] {
  return groupBy(all, ({ topic }) => topicKey(topic)).flatMap((claims) => {
    const note = claims.some(({ id }) => sentIds.has(id)) && describeUnits(claims);
    return note ? `${claims[0].topic}: ${note}` : [];
  });
}
