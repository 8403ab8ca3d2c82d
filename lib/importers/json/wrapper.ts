import { isJsonObject, type Json, type JsonObject } from '@/lib/core/json';
import { objectIn } from './chat-reply';
import { plainKey, remarkOf } from './flatten';
import { byName, isFieldList } from './named-fields';

const wrappers = /^(fields|data|extract(ion|ed(data|fields)?)|prediction)$/;
/** A laboratory report has a "result", so these wrap only where no data stands beside them. */
const vagueWrappers = /^(results?|output|response|values|parsed|entities|extractions)$/;
const metadata =
  /^(model(name|version)?|extractor|(doc|document)?type|usage|status|success|.*meta(data)?|created(at)?|generatedat|timestamp|(schema)?version|count)$/;

/** Whether a member is about a run of the extractor, and not read from a document. */
export function isMetadata(key: string): boolean {
  return metadata.test(plainKey(key));
}

/** The member that holds the fields, if they do not stand at the top. */
export function findWrapper(object: JsonObject): { key: string; inner: JsonObject } | undefined {
  const keys = Object.keys(object);
  const data = keys.filter((key) => !remarkOf(key) && !isMetadata(key));
  const candidates = [
    ...keys.filter((key) => wrappers.test(plainKey(key))),
    ...keys.filter((key) => data.length === 1 && vagueWrappers.test(plainKey(key))),
  ];
  return candidates.flatMap((key) => {
    const inner = groupIn(object[key]);
    return inner ? { key, inner } : [];
  })[0];
}

function groupIn(member: Json | undefined): JsonObject | null {
  if (isFieldList(member)) return byName(member);
  const group = objectIn(member);
  return group && !('value' in group) ? group : null;
}

/** Confidences, truths and line items beside the wrapper belong with what is in it. */
export function unwrap(
  inner: JsonObject,
  beside: JsonObject,
  warn: (warning: string) => void,
): JsonObject {
  const isRows = (member: Json): boolean => Array.isArray(member) && member.some(isJsonObject);
  const isKept = ([key, member]: [string, Json]): boolean =>
    !Object.hasOwn(inner, key) && (remarkOf(key) !== null || isRows(member));

  const members = Object.entries(beside);
  for (const [key] of members.filter((member) => !isKept(member))) {
    warn(`"${key}" stands outside the fields, and is not kept.`);
  }
  return { ...inner, ...Object.fromEntries(members.filter(isKept)) };
}
