import { z } from 'zod';
import { callerKey, instant } from '@/lib/core/fields';
import { jsonValue } from '@/lib/core/json';
import { pageQuery } from '@/lib/core/paging';

const kind = z.enum(['scratchpad', 'checkpoint', 'summary', 'memory', 'tool_run']);
export type CheckpointKind = z.output<typeof kind>;

export const newCheckpoint = z.object({
  agent: callerKey.describe('Whose it is. It is a label: any agent’s key can read and replace it.'),
  kind: kind.default('checkpoint'),
  name: callerKey,
  content: jsonValue,
  version: z
    .int32()
    .optional()
    .describe('The version that it replaces, or 0 for none. If another is stored, 409.'),
});
export type NewCheckpoint = z.output<typeof newCheckpoint>;

export const checkpoint = z
  .object({
    id: z.string(),
    agent: z.string(),
    kind,
    name: z.string(),
    version: z.int(),
    content: jsonValue,
    authorName: z.string().describe('The key that saved it last.'),
    savedAt: instant,
  })
  .meta({ id: 'Checkpoint' });
export type Checkpoint = z.output<typeof checkpoint>;

export const checkpointQuery = pageQuery.extend({
  agent: callerKey.optional(),
  kind: kind.optional(),
  name: callerKey.optional(),
  omit: z.enum(['content']).optional().describe('Gives null for each `content`.'),
});
export type CheckpointQuery = z.output<typeof checkpointQuery>;
