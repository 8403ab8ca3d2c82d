import { type JsonObject, storedJson } from '@/lib/core/json';
import type { Prisma } from '@/lib/db/client';
import type { RecordView } from './record-schema';
import { recordUri } from './words';

export const forRecordView = {
  attachments: { include: { file: true }, orderBy: { name: 'asc' } },
} satisfies Prisma.RecordVersionInclude;

export type RecordRow = Prisma.RecordVersionGetPayload<{ include: typeof forRecordView }>;

export function toRecordView(row: RecordRow, caseKey: string): RecordView {
  return {
    ...row,
    source: row.sourceKey,
    case: caseKey,
    scope: row.scope || null,
    version: Number(row.version),
    content: storedJson<JsonObject>(row.content),
    uri: recordUri(row.sourceKey, caseKey, row.scope),
    author: { kind: row.authorKind, name: row.authorName },
    attachments: row.attachments.map(({ name, file }) => ({
      name,
      digest: `sha256:${file.digest}`,
      size: file.size,
    })),
  };
}
