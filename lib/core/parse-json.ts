import { HoldpointError } from './error';
import type { Json } from './json';
import { limits } from './limits';

/**
 * JSON from outside. Nesting is limited before anything recurses into it, and an integer that a
 * double would round, such as a long id, becomes a string of its digits.
 */
export function parseJson(text: string): Json {
  return parse(scan(text, wouldChange));
}

/** The same, and any number that would print differently, such as 50.10, becomes a string too. */
export function parseJsonAsWritten(text: string): Json {
  return parse(
    scan(
      text,
      (number) => /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(number) && String(Number(number)) !== number,
    ),
  );
}

function parse(exact: string): Json {
  try {
    return JSON.parse(exact) as Json;
  } catch (error) {
    const cause = error instanceof Error ? error.message : '';
    throw new HoldpointError('malformed_json', `This is not valid JSON. ${cause}`.toWellFormed());
  }
}

function scan(text: string, needsQuotes: (number: string) => boolean): string {
  const token = /\\.|["[\]{}]|-?\d[\d.eE+-]*/g;
  let depth = 0;
  let inString = false;
  let exact = '';
  let copied = 0;

  for (const { 0: found, index } of text.matchAll(token)) {
    if (found === '"') inString = !inString;
    else if (inString) continue;
    else if (found === '[' || found === '{') depth += 1;
    else if (found === ']' || found === '}') depth -= 1;
    else if (needsQuotes(found)) {
      exact += `${text.slice(copied, index)}"${found}"`;
      copied = index + found.length;
    }

    if (depth > limits.jsonDepth) {
      throw new HoldpointError(
        'too_deep',
        `JSON may be nested ${limits.jsonDepth} levels deep. Flatten it, or send that part as text.`,
      );
    }
  }
  return exact + text.slice(copied);
}

function wouldChange(number: string): boolean {
  const value = Number(number);
  if (Math.abs(value) === Infinity) return true;
  return number.length > 15 && /^-?[1-9]\d*$/.test(number) && String(value) !== number;
}
