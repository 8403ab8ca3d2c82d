import type { Json, JsonObject } from '@/lib/core/json';

export type Scalar = Exclude<Json, Json[] | JsonObject>;

/** What a model's output says, by field name. A confidence may name a row, or '' for the whole. */
export interface Flattened {
  values: { name: string; value: Scalar; box?: Json; span?: Json }[];
  confidences: Map<string, Scalar>;
  truths: Map<string, Scalar>;
  /** Members beside a value that are not kept. */
  leftOut: Set<string>;
}

type Remark = 'confidences' | 'truths';

const confidenceKey = /^(field|overall|document|extraction)?(confidences?(scores?)?|conf)$/;
const truthKey = /^((ground)?truths?)$/;
const siblingKeys = [
  /^(?<about>.+?)[-_. ]?(?<word>confidence([-_ ]?score)?|(?<=[-_. ])conf|(ground[-_ ]?)?truth)$/i,
  /^(?<word>confidence|conf|truth)[-_. ](?<about>.+)$/i,
];

/** Beside a "value" only, where they cannot be data. */
const scoreKeys = ['score', 'probability', 'prob'];
const evidenceKey =
  /^(page(number)?|bbox|boundingbox|polygon|source(text)?|quote|evidence|citations?|reason(ing)?|explanation|raw(text|value)?|normali[sz]ed(value)?)$/;

/** "document_id", "documentId" and "Document ID" are one name. */
export function plainKey(key: string): string {
  return key.toLowerCase().replaceAll(/[-_ ]/g, '');
}

export function remarkOf(key: string): Remark | null {
  if (confidenceKey.test(plainKey(key))) return 'confidences';
  return truthKey.test(plainKey(key)) ? 'truths' : null;
}

function isScore(key: string): boolean {
  return scoreKeys.includes(plainKey(key));
}

function isEvidence(key: string): boolean {
  return evidenceKey.test(plainKey(key));
}

export function flatten(output: JsonObject): Flattened {
  const found: Flattened = {
    values: [],
    confidences: new Map(),
    truths: new Map(),
    leftOut: new Set(),
  };
  walkMembers(output, '', found);
  return found;
}

function join(name: string, key: string): string {
  return name ? `${name}.${key}` : key;
}

function isScalar(node: Json): node is Scalar {
  return typeof node !== 'object' || node === null;
}

function walk(node: Json, name: string, found: Flattened, isRow = false): void {
  if (isScalar(node)) found.values.push({ name, value: node });
  else if (Array.isArray(node)) {
    for (const [index, item] of node.entries()) walk(item, `${name}[${index}]`, found, true);
  } else if (!walkScoredValue(node, name, found, isRow)) walkMembers(node, name, found);
}

function walkMembers(object: JsonObject, name: string, found: Flattened): void {
  for (const [key, node] of Object.entries(object)) {
    const remark = remarkOf(key);
    const sibling = siblingOf(key, object);

    if (sibling) note(node, join(name, sibling.about), found[sibling.remark]);
    else if (remark) note(node, name, found[remark]);
    else walk(node, join(name, key), found);
  }
}

/** For a key such as `total_confidence` that stands beside `total`. */
function siblingOf(key: string, object: JsonObject): { about: string; remark: Remark } | undefined {
  return siblingKeys.flatMap((pattern) => {
    const { about = '', word = '' } = pattern.exec(key)?.groups ?? {};
    const remark = remarkOf(word);
    return remark && Object.hasOwn(object, about) ? { about, remark } : [];
  })[0];
}

/** Reads `{"value": "31.10", "confidence": 0.9}`. False if the object is a group of fields. */
function walkScoredValue(
  object: JsonObject,
  name: string,
  found: Flattened,
  isRow: boolean,
): boolean {
  const keys = Object.keys(object);
  const valueKey = ['value', 'text', 'content']
    .map((wanted) => keys.find((key) => plainKey(key) === wanted))
    .find((key) => key !== undefined);
  if (valueKey === undefined) return false;

  const { [valueKey]: value = null, box, span, ...others } = object;
  const isScored = keys.some((key) => remarkOf(key) || isScore(key));
  const data = Object.keys(others).filter(
    (key) => !remarkOf(key) && !isScore(key) && !isEvidence(key),
  );
  // In {"name": "Milk", "value": 3} the value is one column among others.
  const isValue = plainKey(valueKey) === 'value';
  if (data.length > 0 ? isRow || !isScored || !isValue : !isScored && !isValue) return false;

  if (isScalar(value)) found.values.push({ name, value, box, span });
  else walk(value, name, found);

  for (const [key, node] of Object.entries(others)) {
    if (isScore(key)) note(node, name, found.confidences);
    else if (isEvidence(key)) found.leftOut.add(key);
    else walkMembers({ [key]: node }, name, found);
  }
  return true;
}

/** Confidences and truths may mirror the output's shape, or name its fields in full. */
function note(node: Json, name: string, notes: Map<string, Scalar>): void {
  if (isScalar(node)) notes.set(name, node);
  else if (Array.isArray(node)) {
    for (const [index, item] of node.entries()) note(item, `${name}[${index}]`, notes);
  } else {
    // As in {"total": {"score": 0.9, "reason": "smudged"}}.
    const members = Object.entries(node);
    const [first, ...others] = members.filter(([key]) => !isEvidence(key));
    const isWrapped = name !== '' && first && others.length === 0 && isNoteKey(first[0]);
    if (isWrapped) note(first[1], name, notes);
    else for (const [key, item] of members) note(item, join(name, key), notes);
  }
}

function isNoteKey(key: string): boolean {
  return key === 'value' || isScore(key) || remarkOf(key) !== null;
}
