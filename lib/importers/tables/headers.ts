import { type FieldRole, headerKey, type Role } from './mapping';

// Each role's headers, the plainest first: of two columns that could have a role, that one gets it.

type Vocabulary = Partial<Record<Role, string[]>>;

/** A row per document takes few synonyms, since any other header is a field's name. */
export const documentHeaders = {
  id: ['documentid', 'docid', 'id'],
  documentType: ['documenttype', 'doctype', 'type'],
  extractor: ['extractor'],
  case: ['case'],
  flags: ['flags'],
  dueAt: ['dueat'],
  file: ['file', 'filename'],
  sourceText: ['sourcetext'],
} satisfies Vocabulary;

/** These could as well be fields in a row per document. */
export const looseFieldHeaders = ['key', 'name', 'attribute', 'entity'];

export const fieldHeaders = {
  ...documentHeaders,
  id: [...documentHeaders.id, 'document', 'doc'],
  case: ['case', 'casekey', 'caseid'],
  flags: ['flags', 'flag'],
  field: ['field', 'fieldname', ...looseFieldHeaders],
  value: ['value', 'fieldvalue', 'extractedvalue', 'extracted', 'predictedvalue', 'prediction'],
  confidence: [
    'confidence',
    'confidencescore',
    'valueconfidence',
    'fieldconfidence',
    'confidencepercent',
    'confidencepct',
    'conf',
    'score',
    'probability',
  ],
  truth: ['truth', 'groundtruth', 'truevalue', 'correctvalue', 'expectedvalue', 'expected'],
  page: ['page', 'pagenumber'],
  x: ['x'],
  y: ['y'],
  width: ['width'],
  height: ['height'],
} satisfies Vocabulary;

/** A header such as "total confidence": something about the field whose key is `owner`. */
export interface Companion {
  role: FieldRole;
  /** Empty where the header is just "confidence" or "truth". */
  owner: string;
  /** "Credit score" and "net value" are fields, unless other columns show otherwise. */
  isLoose: boolean;
}

const companions: (Omit<Companion, 'owner'> & { pattern: RegExp })[] = [
  { role: 'confidence', isLoose: false, pattern: /^(.*)confidence(?:score|percent|pct)?$/ },
  { role: 'truth', isLoose: false, pattern: /^(.*?)(?:ground)?truth$/ },
  { role: 'confidence', isLoose: true, pattern: /^(.+)(?:conf|score)$/ },
  { role: 'confidence', isLoose: true, pattern: /^conf(?:idence)?(.+)$/ },
  { role: 'truth', isLoose: true, pattern: /^(.+)(?:expected|gt)$/ },
  { role: 'truth', isLoose: true, pattern: /^(?:ground)?truth(.+)$/ },
];

export function companionOf(key: string): Companion | undefined {
  for (const { pattern, role, isLoose } of companions) {
    const owner = pattern.exec(key)?.[1];
    if (owner !== undefined) return { role, owner, isLoose };
  }
  return undefined;
}

/** Without "x" and "y", which are as often a tick or a yes in a row of data. */
const known = new Set(
  Object.values(fieldHeaders)
    .flat()
    .filter((key) => key.length > 1),
);

export function isKnownHeader(header: string): boolean {
  const key = headerKey(header);
  return known.has(key) || companionOf(key)?.isLoose === false;
}

/** "Total" and "TOTAL" name the field `total`. "VendorName" is a name from code, and stays. */
export function fieldNameOf(header: string): string {
  const name = header.replaceAll(/\s+/g, ' ');
  return /\p{Ll}\p{Lu}/u.test(name) ? name : name.toLowerCase();
}
