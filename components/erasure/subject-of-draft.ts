import type { DraftSubjects } from '@/lib/erasure/schema';

type Subject = [kind: keyof DraftSubjects, name: string];

/** A draft is named KIND:SUBJECT. Null for one that is about no case or document. */
export function subjectOfDraft(name: string): Subject | null {
  const [, kind = '', rest = ''] = /^([\w-]+):(.+)$/s.exec(name) ?? [];
  if (['reply', 'note', 'flag', 'manual-hold'].includes(kind)) return ['cases', rest];

  const [, caseInUri] = /^protected:\/\/[^/]+\/([^/]+)/.exec(rest) ?? [];
  if (caseInUri) return ['cases', decodeURIComponent(caseInUri)];

  const [quotedId] = /(?<=^\[)"(?:[^"\\]|\\.)*"/.exec(rest) ?? [];
  if (kind === 'amend' && quotedId) return ['documents', String(JSON.parse(quotedId))];

  const [id] = /^[a-z]+_[\da-z]{20,}/.exec(rest) ?? [];
  return id ? ['ids', id] : null;
}
