import { z } from 'zod';
import { callerKey } from '@/lib/core/fields';
import type { DraftSubjects } from '@/lib/erasure/schema';

type Subject = [kind: keyof DraftSubjects, name: string];

const typedCase = z.object({ case: z.string().trim().pipe(callerKey) });

/**
 * A draft is named KIND:SUBJECT, unless its form asks for the case. Null for one that is about no
 * case or document.
 */
export function subjectOfDraft(name: string, value?: unknown): Subject | null {
  const typed = typedCase.safeParse(value).data?.case;
  if (typed) return ['cases', typed];

  const [, kind = '', rest = ''] = /^([\w-]+):(.+)$/s.exec(name) ?? [];
  if (['reply', 'note', 'flag', 'manual-hold'].includes(kind)) return ['cases', rest];

  const [, caseInUri] = /^protected:\/\/[^/]+\/([^/]+)/.exec(rest) ?? [];
  if (caseInUri) return ['cases', decodeURIComponent(caseInUri)];

  const [quotedId] = /(?<=^\[)"(?:[^"\\]|\\.)*"/.exec(rest) ?? [];
  if (kind === 'amend' && quotedId) return ['documents', String(JSON.parse(quotedId))];

  const [id] = /^[a-z]+_[\da-z]{20,}/.exec(rest) ?? [];
  return id ? ['ids', id] : null;
}
