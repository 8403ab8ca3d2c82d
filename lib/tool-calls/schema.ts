import { z } from 'zod';
import { callerKey, text } from '@/lib/core/fields';
import { jsonObject } from '@/lib/core/json';

const toolRule = z.strictObject({
  tool: callerKey.describe('A tool’s name. End it with * to match every name that starts so.'),
  inputContains: text(500)
    .nullable()
    .default(null)
    .describe('Only calls with this text in a value of their input, in any letter case.'),
  action: callerKey,
});
export type ToolRule = z.output<typeof toolRule>;

export const toolRules = z.object({ items: z.array(toolRule).max(200) });

/** What Claude Code sends to a PreToolUse hook. */
export const toolCall = z.object({
  hook_event_name: z.literal('PreToolUse', 'This hook answers PreToolUse alone.'),
  session_id: z.string(),
  tool_name: z.string(),
  tool_input: jsonObject,
});
export type ToolCall = z.output<typeof toolCall>;
