import { readAttempts } from '@/lib/cases/attempts';
import { readFacts } from '@/lib/cases/facts';
import { findCase } from '@/lib/cases/lock-case';
import { operation } from '@/lib/core/operation';
import { readEvidence } from '@/lib/evidence/conflict-view';
import { buildReport } from '@/lib/evidence/report';
import { reportMarkdown } from '@/lib/evidence/report-markdown';
import { caseFile } from './schema';

const reported = caseFile.pick({ claims: true, conflicts: true, facts: true, attempts: true });

export const readReport = operation('cases.read', async (ctx, input: { key: string }) => {
  const { id, key } = await findCase(ctx, input.key);
  const file = reported.parse({
    ...(await readEvidence(ctx, id)),
    facts: await readFacts(ctx, id),
    attempts: await readAttempts(ctx, id),
  });
  const bytes = new TextEncoder().encode(reportMarkdown(key, buildReport(file)));
  return { bytes, mediaType: 'text/markdown; charset=utf-8' };
});
