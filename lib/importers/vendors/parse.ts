import { z } from 'zod';
import { describeFieldError } from '@/lib/core/error';
import { isJsonObject, type Json, type JsonObject } from '@/lib/core/json';
import { validateShape } from '@/lib/core/validate';

/** Ends the reading of one result. Its message is what the person is told. */
export class Unreadable extends Error {}

/** SDKs save `pageNumber` as `page_number` or `PageNumber`, and Python's `type` as `type_`. */
function plain(key: string): string {
  return key.replaceAll('_', '').toLowerCase();
}

// Recognition asks for some fifty members of every line of a file, so each test is made once.
const spellings = new Map<string, RegExp>();

function spellingsOf(name: string): RegExp {
  const pattern = spellings.get(name) ?? new RegExp(`^${[...name].join('_?')}_?$`, 'i');
  spellings.set(name, pattern);
  return pattern;
}

/** A member in any SDK's spelling. Null counts as left out. */
export function member(json: Json | undefined, name: string): Json | undefined {
  if (!isJsonObject(json)) return undefined;
  const pattern = spellingsOf(name);
  const key = Object.keys(json).find((given) => pattern.test(given));
  return key === undefined ? undefined : (json[key] ?? undefined);
}

export function hasAny(json: Json | undefined, ...names: string[]): boolean {
  return names.some((name) => member(json, name) !== undefined);
}

export function hasAll(json: Json | undefined, ...names: string[]): boolean {
  return names.every((name) => member(json, name) !== undefined);
}

/** The first item of a member that is a list. */
export function firstOf(json: Json | undefined, name: string): Json | undefined {
  const items = member(json, name);
  return Array.isArray(items) ? items[0] : undefined;
}

/** An object whose members may be in any SDK's spelling. Null counts as left out. */
export function anyCase<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const names = new Map(Object.keys(shape).map((name) => [plain(name), name]));
  return z.preprocess((given) => {
    if (!isJsonObject(given)) return given;
    const respelt: JsonObject = {};
    for (const [key, value] of Object.entries(given)) {
      const name = Object.hasOwn(shape, key) ? key : names.get(plain(key));
      if (name && value !== null) respelt[name] = value;
    }
    return respelt;
  }, z.object(shape));
}

export function listOf<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.array(item).default(() => []);
}

/**
 * A number may come as text. Protocol Buffers write 64-bit integers so, and `parseJsonAsWritten`
 * keeps `1.0` so.
 */
export function numeric(schema: z.ZodType<number, number> = z.number()): z.ZodType<number> {
  return z.preprocess(
    (given) => (typeof given === 'string' && given.trim() ? Number(given) : given),
    schema,
  );
}

/** A confidence out of `scale`, as a fraction. Single-precision sums can land just above it. */
export function confidenceOutOf(scale: number): z.ZodType<number | undefined> {
  const message = `A confidence is a number from 0 to ${scale}.`;
  return numeric(
    z
      .number(message)
      .min(0, message)
      .max(scale * 1.001, message),
  )
    .transform((given) => Math.min(1, Number((given / scale).toPrecision(15))))
    .optional();
}

export function parse<Schema extends z.ZodType>(
  schema: Schema,
  json: Json,
  what = 'the result',
): z.output<Schema> {
  const result = validateShape(schema, json);
  if (result.ok) return result.value;

  const causes = result.errors.slice(0, 3).map(describeFieldError).join(' ');
  throw new Unreadable(`Could not read ${what}. ${causes} Save the response again, unchanged.`);
}
