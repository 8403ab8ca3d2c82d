import { checklist, type ChecklistRow } from './checklist';
import type { GateInputs } from './inputs';
import { type Objection, objectionsTo } from './objections';
import type { GateResult, GateVerdict } from './schema';

export interface Decision {
  result: GateResult;
  objections: Objection[];
  checklist: ChecklistRow[];
}

/** The gate. Any deny wins, then any unknown; every reason is kept. */
export function decide(inputs: GateInputs): Decision {
  const objections = [...objectionsTo(inputs)];
  const rows = inputs.policy ? checklist(inputs.policy, inputs) : [];
  const results = new Set([...objections, ...rows].map(({ result }) => result));
  const result = results.has('deny') ? 'deny' : results.has('unknown') ? 'unknown' : 'allow';
  return { result, objections, checklist: rows };
}

export function toVerdict({ result, objections, checklist }: Decision): GateVerdict {
  return {
    decision: result,
    findings: [
      ...objections.map((objection) => ({ ...objection, source: null, scope: null })),
      ...checklist.map((row) => ({ ...row, scope: row.scope || null })),
    ],
  };
}
