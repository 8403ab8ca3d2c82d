import type { z } from 'zod';
import { describeFieldError } from '@/lib/core/error';
import { validateShape } from '@/lib/core/validate';

/** For input that may come from a model or from plain JavaScript. It fails in the server's words. */
export function readArgument<Schema extends z.ZodType>(
  schema: Schema,
  given: unknown,
): z.output<Schema> {
  const result = validateShape(schema, given);
  if (result.ok) return result.value;
  throw new TypeError(result.errors.slice(0, 5).map(describeFieldError).join(' '));
}
