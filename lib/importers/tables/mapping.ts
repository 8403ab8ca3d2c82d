export const documentRoles = [
  'id',
  'documentType',
  'extractor',
  'case',
  'flags',
  'dueAt',
  'file',
  'sourceText',
] as const;
export const fieldRoles = ['value', 'confidence', 'truth'] as const;
export const boxRoles = ['page', 'x', 'y', 'width', 'height'] as const;
export const roles = [...documentRoles, 'field', ...fieldRoles, ...boxRoles, 'ignore'] as const;

export type Role = (typeof roles)[number];
export type FieldRole = (typeof fieldRoles)[number];

/** A table has a row per field exactly when a column has the role `field`. */
export type Layout = 'row-per-field' | 'row-per-document';

export interface ColumnChoice {
  header: string;
  role: Role;
  /** In a row per document: the field whose value, confidence or truth the column holds. */
  field?: string;
}

/** What a person says of some columns. The others are known by their headers. */
export type ColumnMapping = ColumnChoice[];

export function isFieldRole(role: Role): role is FieldRole {
  return fieldRoles.some((fieldRole) => fieldRole === role);
}

export function isBoxRole(role: Role): boolean {
  return boxRoles.some((boxRole) => boxRole === role);
}

/**
 * The choice replaces the one for its column, and any other for a role that one column alone has.
 * Where it renames the field `formerField`, that field's confidence and truth follow.
 */
export function withChoice(
  mapping: ColumnMapping,
  choice: ColumnChoice,
  formerField?: string,
): ColumnMapping {
  const isShared = choice.role === 'ignore' || isFieldRole(choice.role);
  const others = mapping.filter(
    ({ header, role }) => header !== choice.header && (isShared || role !== choice.role),
  );
  const isRenamed = choice.role === 'value' && choice.field && formerField;
  const follow = (other: ColumnChoice): ColumnChoice =>
    isRenamed && other.field === formerField ? { ...other, field: choice.field } : other;
  return [...others.map(follow), choice];
}

/** Headers match whatever their case, spaces or punctuation. */
export function headerKey(header: string): string {
  return header
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{M}\p{N}]/gu, '');
}

/** Reads `Header=role` or `Header=role:field`, as the command line takes it. */
export function parseColumnChoice(given: string): ColumnChoice {
  const [, header = '', name = '', field] = /^(.+)=([^=:]+)(?::(.+))?$/s.exec(given) ?? [];
  const role = roles.find((known) => headerKey(known) === headerKey(name));
  if (!role) throw new Error(`Write 'Header=role', where role is one of ${roles.join(', ')}.`);
  if (field === undefined) return { header: header.trim(), role };

  if (!isFieldRole(role)) throw new Error('Only value, confidence and truth take a field.');
  return { header: header.trim(), role, field: field.trim() };
}
