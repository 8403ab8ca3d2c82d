import { isJsonObject } from '@/lib/core/json';
import { inline, list, quote } from '@/lib/core/markdown';

export interface PromptParts<Message> {
  /** What must not be missed. It stands first: a model attends least to the middle. */
  findings?: string[];
  /** The block from `getContext`. It is never summarised. */
  facts: string;
  /** Your own Markdown, such as the escalation criteria. */
  instructions?: string;
  /** The conversation so far, without its system prompt, as your framework has it. */
  history?: readonly Message[];
  /** Gets the older messages, and nothing else. Without it, all are kept. */
  summarize?: (older: Message[]) => string | Promise<string>;
  /** At least so many of the latest messages stay whole. The default is 10. */
  keepLast?: number;
}

export async function assemblePrompt<Message extends object>(
  parts: PromptParts<Message>,
): Promise<{ system: string; messages: Message[] }> {
  const { findings = [], facts, instructions = '', history = [], summarize, keepLast = 10 } = parts;
  // Cutting anywhere else could part a tool's result from its call.
  const turn = history.findLastIndex(
    (message, index) => index <= history.length - keepLast && startsTurn(message),
  );
  const cut = summarize ? Math.max(turn, 0) : 0;
  const summary = cut > 0 ? await summarize?.(history.slice(0, cut)) : undefined;

  const blocks = [
    findings.length > 0 && `# Key findings\n\n${list(findings.map(inline))}`,
    facts.trim(),
    instructions.trim(),
    summary &&
      `# Earlier conversation, summarised\n\nIt may have lost or rounded a value. Where it differs from the case above, the case is right.\n\n${quote(summary)}`,
  ];
  return { system: `${blocks.filter(Boolean).join('\n\n')}\n`, messages: history.slice(cut) };
}

/** Anthropic's format puts a tool's result in a user message. LangChain says "human". */
function startsTurn({
  role,
  type,
  content,
}: {
  role?: unknown;
  type?: unknown;
  content?: unknown;
}): boolean {
  const isResult =
    Array.isArray(content) &&
    content.some((part) => isJsonObject(part) && part.type === 'tool_result');
  return (role === 'user' || type === 'human') && !isResult;
}
