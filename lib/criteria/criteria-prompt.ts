import { inline, list } from '@/lib/core/markdown';
import { type Trigger, triggers } from '@/lib/core/triggers';
import { defaultCriteria } from './defaults';
import type { CriteriaWording, Example } from './schema';

const meanings: Record<Trigger, string> = {
  customer_request: 'the customer asks for a person',
  policy_gap: 'policy is silent or unclear on the request',
  policy_exception: 'it takes an exception to policy, such as an amount over your limit',
  no_progress: 'you cannot get further, as when your retries are used up',
};

/** When to hand over, as Markdown for a system prompt. An example may quote a customer, and stays one line. */
export function criteriaPrompt({ guidance, examples }: CriteriaWording = defaultCriteria): string {
  const blocks = [
    '# When to escalate to a person',
    'Escalate for one of these four reasons, and name it as the trigger:',
    list(triggers.map((trigger) => `${trigger}: ${meanings[trigger]}`)),
    'A customer’s mood, your own confidence and mere difficulty are not reasons.',
    ...(guidance.length > 0 ? ['## Guidance', list(guidance.map(inline))] : []),
    ...examples.flatMap(exampleBlocks),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function exampleBlocks({ situation, trigger, reasoning }: Example, index: number): string[] {
  return [
    `## Example ${index + 1}: ${trigger ? `escalate with ${trigger}` : 'resolve it yourself'}`,
    list([`Situation: ${inline(situation)}`, `Why: ${inline(reasoning)}`]),
  ];
}
