import { useDebounced } from '@/components/ui/use-debounced';
import { type Draft, useDraft } from '@/components/ui/use-draft';
import { useApiQuery } from '@/lib/client/use-api';
import type { RecordState, SourceRecord } from '@/lib/sources/record-schema';
import type { Source } from '@/lib/sources/schema';
import { declaredFields, type EntryField } from './entry-fields';
import type { Evidence } from './evidence-field';

export interface Entry {
  case: string;
  scope: string;
  /** Empty for the one after the current version. */
  version: string;
  state: RecordState | '';
  summary: string;
  fields: EntryField[];
  attachments: Evidence[];
}

export function useEntry({ key, shape }: Source, listsScopes: boolean): Draft<Entry> {
  const fields = declaredFields(shape, listsScopes);
  return useDraft<Entry>(`entry:${key}`, {
    case: '',
    scope: '',
    version: '',
    state: '',
    summary: '',
    fields,
    attachments: [],
  });
}

/** The record that the entry would follow: null if there is none, undefined until it is known. */
export function useCurrentRecord(key: string, entry: Entry): SourceRecord | null | undefined {
  const [typedCase, typedScope] = [entry.case.trim(), entry.scope.trim()];
  const caseKey = useDebounced(typedCase);
  const scope = useDebounced(typedScope);
  const { data, error } = useApiQuery(
    'GET /sources/{key}/records/{case}',
    { params: { key, case: caseKey }, query: { scope } },
    { enabled: caseKey !== '' },
  );
  if (caseKey !== typedCase || scope !== typedScope) return undefined;
  // The server names what is wrong when the entry is saved.
  return error ? null : data?.record;
}
