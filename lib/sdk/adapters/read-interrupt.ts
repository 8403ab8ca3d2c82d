import { z } from 'zod';
import { isJsonObject, jsonObject } from '@/lib/core/json';
import { humanize } from '@/lib/core/words';
import { describeRefusal } from '../approvals';
import type { Proposal } from '../outputs';
import type { ToolRequest } from './ask-desk';

export interface Interrupt {
  id?: string;
  value?: unknown;
  response_schema?: unknown;
}

export interface Asked extends Omit<ToolRequest, 'operationId'> {
  callId?: string;
}

/** What an interrupt asks of a person, and how its graph wants to be answered. */
export interface Question {
  form: 'batched' | 'per_call' | 'inbox' | 'plain';
  asked: Asked[];
  /** Takes one decision for each that was asked, in order. */
  answer(decided: Proposal[]): unknown;
}

const description = z.string().optional();
const batched = z.object({
  actionRequests: z.array(z.object({ name: z.string(), args: jsonObject, description })),
  reviewConfigs: z.array(
    z.object({ actionName: z.string(), allowedDecisions: z.array(z.string()) }),
  ),
});
const perCall = z.object({
  type: z.literal('tool_approval'),
  tool_call_id: z.string(),
  name: z.string(),
  args: jsonObject,
  description,
});
const inboxItem = z.object({
  action_request: z.object({ action: z.string(), args: jsonObject }),
  config: z.object({ allow_edit: z.boolean().optional() }),
  description,
});
const inbox = z.preprocess((value) => [value].flat(), z.array(inboxItem).min(1));

export function readInterrupt(
  interrupt: Interrupt,
  node: string,
  answerPlain = approvedAsAsked,
): Question {
  const { value } = interrupt;
  const question = isJsonObject(value) ? value.question : value;
  const words = typeof question === 'string' && question.trim() ? question : undefined;
  const plain = {
    action: 'continue',
    params: isJsonObject(value) ? value : { question: value ?? null },
    title: (words ?? humanize(node)).slice(0, 200).toWellFormed(),
    summary: words,
    takesEdits: answerPlain !== approvedAsAsked,
  };
  return (
    readBatched(value) ??
    readPerCall(interrupt) ??
    readInbox(value) ?? {
      form: 'plain',
      asked: [plain],
      answer: ([decided]) => decided && answerPlain(decided),
    }
  );
}

/** A bare true or false, because a graph may well take any object for a yes. */
function approvedAsAsked({ status, edited }: Proposal): unknown {
  return status === 'approved' && !edited;
}

function readBatched(value: unknown): Question | undefined {
  const { data } = batched.safeParse(value);
  if (!data) return undefined;

  const mayEdit = (action: string): boolean =>
    data.reviewConfigs.some(
      ({ actionName, allowedDecisions }) =>
        actionName === action && allowedDecisions.includes('edit'),
    );
  return {
    form: 'batched',
    asked: data.actionRequests.map((each) => toAsked(each, mayEdit(each.name))),
    answer: (decided) => ({
      decisions: decided.map((each) =>
        toDecision(each, 'editedAction', () => mayEdit(each.action)),
      ),
    }),
  };
}

function readPerCall({ value, response_schema: schema }: Interrupt): Question | undefined {
  const { data } = perCall.safeParse(value);
  if (!data) return undefined;

  const fits = (edit: object): boolean =>
    isJsonObject(schema) && z.fromJSONSchema(schema).safeParse(edit).success;
  return {
    form: 'per_call',
    asked: [
      {
        ...toAsked(data, JSON.stringify(schema ?? null).includes('"edited_action"')),
        callId: data.tool_call_id,
      },
    ],
    answer: ([decided]) => decided && toDecision(decided, 'edited_action', fits),
  };
}

function readInbox(value: unknown): Question | undefined {
  const { data } = inbox.safeParse(value);
  if (!data) return undefined;

  return {
    form: 'inbox',
    asked: data.map(({ action_request: { action, args }, config, description }) => ({
      takesEdits: config.allow_edit ?? false,
      action,
      params: args,
      summary: description,
    })),
    answer: (decided) =>
      decided.map(({ status, edited, action, params: args }, index) => {
        if (status !== 'approved' || (edited && !data[index]?.config.allow_edit))
          return { type: 'ignore', args: null };
        return { type: edited ? 'edit' : 'accept', args: { action, args } };
      }),
  };
}

/** LangChain's own description is a stock phrase, and then the arguments again. */
function toAsked(
  { name, args, description = '' }: { name: string; args: object; description?: string },
  takesEdits: boolean,
): Asked {
  const [own] = description
    .replace(/^Tool execution requires approval/, '')
    .split(`\n\nTool: ${name}\nArgs: `);
  return { action: name, params: args, summary: own || undefined, takesEdits };
}

/** Never "respond", which the model would take for the tool's success. */
function toDecision(
  proposal: Proposal,
  member: string,
  accepts: (edit: object) => boolean,
): object {
  const { status, edited, action: name, params: args } = proposal;
  const edit = { type: 'edit', [member]: { name, args } };
  if (status === 'approved' && !edited) return { type: 'approve' };
  if (status === 'approved' && accepts(edit)) return edit;
  return { type: 'reject', message: describeRefusal(proposal) };
}
