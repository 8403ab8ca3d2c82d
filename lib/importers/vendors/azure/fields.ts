import { isJsonObject, type Json, type JsonObject } from '@/lib/core/json';
import type { DraftField } from '../../reading';
import { label } from '../names';
import { member, parse } from '../parse';
import { boxOf, printedText, type Sizes } from './regions';
import { type Field, field, typedMembers } from './schema';

/** A model's fields, with lists and objects flattened: `Items[0].Amount`. */
export function modelFields(fields: JsonObject, sizes: Sizes): DraftField[] {
  return Object.entries(fields).flatMap(([name, json]) => flatten(label(name), json, sizes));
}

function flatten(name: string, json: Json, sizes: Sizes): DraftField[] {
  if (json === null) return [{ name, value: null }];
  const given = parse(field, json, `the field "${name}"`);

  const shown = given.valueData ?? given;
  const printed = printedText(shown);
  const whole: DraftField = {
    // A model that was trained without labels calls its fields "field-0" and so on.
    name: label(printedText(given.labelData), name),
    value: printed || (typedText(given) ?? printed ?? null),
    confidence: given.confidence,
    box: boxOf(shown, sizes),
  };

  const children = childrenOf(given)?.flatMap(([step, child]) =>
    flatten(name + step, child, sizes),
  );
  if (!children) return [whole];
  // A passport's machine-readable zone has the box and the confidence, and its parts have neither.
  const tellsMore =
    printed && children.every((child) => !child.box && child.confidence === undefined);
  return tellsMore ? [whole, ...children] : children;
}

/** Each with what it adds to the name. Null for a field that is no list or object. */
function childrenOf(given: Field): [string, Json][] | null {
  const { valueType, value } = given;
  const list = valueType === 'list' || valueType === 'array';
  const dictionary = valueType === 'dictionary' || valueType === 'object';

  const items = given.valueArray ?? given.values ?? given.valueList ?? (list ? value : undefined);
  if (Array.isArray(items)) return items.map((item, at) => [`[${at}]`, item]);

  const members =
    given.valueObject ??
    given.properties ??
    given.valueDictionary ??
    (dictionary ? value : undefined);
  if (!isJsonObject(members)) return null;
  return Object.entries(members).map(([key, child]) => [`.${label(key)}`, child]);
}

/** For a value that the model inferred, and that is not printed. */
function typedText(given: Field): string | undefined {
  const typed = typedMembers.map((name) => given[name]).find((value) => value !== undefined);
  return typed === undefined ? undefined : asText(typed) || undefined;
}

function asText(typed: Json): string {
  if (typed === null) return '';
  if (typeof typed !== 'object') return String(typed);
  const amount = member(typed, 'amount');
  const pieces = amount === undefined ? Object.values(typed) : [amount];
  return pieces.map(asText).filter(Boolean).join(', ');
}
