import { isJsonObject, type Json, type JsonObject } from '@/lib/core/json';
import { firstText } from './first-text';

/** OpenAI's formats have no flag for a failure, so tools and frameworks say it in their text. */
const SAYS_FAILED =
  /^\s*(\w{0,40}(error|exception)\s*[:(]|error (executing|invoking|calling|\d{3})\b|an error occurred\b|traceback \(most)/i;

/** Spares parsing the many results that cannot be an error. */
const MAY_BE_ERROR = /error|"(ok|success)"/i;

export function outcomeOf(result: JsonObject, content: string): 'ok' | 'empty' | 'failed' {
  const isFlagged = result.is_error === true || result.isError === true;
  const hasFailed = result.status === 'error' || result.status === 'failed';
  if (isFlagged || hasFailed || SAYS_FAILED.test(content) || holdsError(content)) return 'failed';
  return ['', '[]', '{}', 'null'].includes(content.trim()) ? 'empty' : 'ok';
}

function holdsError(content: string): boolean {
  if (!/^\s*\{/.test(content) || !MAY_BE_ERROR.test(content)) return false;
  try {
    return isError(JSON.parse(content) as JsonObject);
  } catch {
    return false;
  }
}

function isError(body: JsonObject): boolean {
  // A record of something that failed, such as a declined payment, is a look-up that worked.
  if ('id' in body) return false;
  return (
    body.isError === true ||
    body.ok === false ||
    body.success === false ||
    body.status === 'error' ||
    firstText(body.type)?.endsWith('_error') === true ||
    saysSomething(body.error) ||
    (Array.isArray(body.errors) && saysSomething(body.errors) && !body.data)
  );
}

function saysSomething(value: Json | undefined): boolean {
  return isJsonObject(value) || Array.isArray(value)
    ? Object.keys(value).length > 0
    : Boolean(value);
}
