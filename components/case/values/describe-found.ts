import type { CheckedValue } from '@/lib/cases/values/schema';
import { listAll, listEither, listSome } from '@/lib/core/words';

const places = new Map([
  ['fact', 'the facts'],
  ['customer', 'the customer’s messages'],
]);

const MOST_NAMED = 2;

/** "$740 and 3RK2T9 are in the result of get_order." It claims no more than that. */
export function describeFound(values: CheckedValue[]): string {
  const doubtful = values.filter(({ unitInDoubt }) => unitInDoubt).map(({ text }) => text);
  const doubt =
    doubtful.length > 0 &&
    `Check the unit of ${listAll(doubtful)}: the tool does not say whether it counts in cents.`;
  const quoted = values.filter(({ onlyInError }) => onlyInError).map(({ text }) => text);
  const error = quoted.length > 0 && `Only in the error of a failed call: ${quoted.join(', ')}.`;
  return [doubt, error, describeCertain(values)].filter(Boolean).join(' ');
}

function describeCertain(values: CheckedValue[]): string {
  const found = values.filter((value) => value.found && !value.unitInDoubt && !value.onlyInError);
  if (found.length === 0) return '';

  const named = new Map([...places, ['tool', nameResults(found)]]);
  const where = new Set(found.flatMap(({ seenIn }) => named.get(seenIn ?? '') ?? []));
  const what =
    found.length <= MOST_NAMED
      ? found.map(({ text }) => text).join(' and ')
      : found.length < values.length
        ? `The other ${found.length}`
        : `All ${found.length} amounts and identifiers`;
  return `${what} ${found.length === 1 ? 'is' : 'are'} in ${listEither(where)}.`;
}

/** A calculator gives back what the agent put in, so the reader must know which tool it was. */
function nameResults(values: CheckedValue[]): string {
  const tools = values.filter(({ seenIn }) => seenIn === 'tool').map(({ tool }) => tool);
  if (!tools.some(Boolean)) return 'the tool results';

  const names = [...new Set(tools)].map((tool) => tool || 'an unnamed tool');
  return `the ${names.length === 1 ? 'result' : 'results'} of ${listSome(names, 3)}`;
}
