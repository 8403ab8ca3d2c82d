import { Ajv, type ValidateFunction } from 'ajv';
import addFormats from 'ajv-formats';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { type JsonObject, storedJson } from '@/lib/core/json';

const MAX_COMPILED = 500;

/** By the schema's text, so that an edit on another instance is never missed. */
const compiled = new Map<string, ValidateFunction>();

/** Why a JSON Schema cannot serve as a shape, or null. Unknown keywords are not let through. */
export function whyNotAShape(shape: JsonObject): string | null {
  try {
    validatorFor(JSON.stringify(shape));
    return null;
  } catch (error) {
    return (error instanceof Error ? error.message : String(error)).toWellFormed();
  }
}

/** The first way in which content departs from a stored shape, or null. */
export function shapeErrorOf(shape: string | null, content: JsonObject): string | null {
  if (shape === null) return null;

  try {
    const validate = validatorFor(shape);
    // Evidence is the desk's own convention, so only a shape that speaks of it judges it.
    const { attachments, ...values } = content;
    if (validate(shape.includes('"attachments"') ? content : values)) return null;

    const [error] = validate.errors ?? [];
    const extra = error?.params.additionalProperty ? ` (${error.params.additionalProperty})` : '';
    return `content${error?.instancePath} ${error?.message}${extra}`.slice(0, 300).toWellFormed();
  } catch {
    // A schema that refers to itself without end compiles, and fails only here.
    return 'the shape cannot be applied to it';
  }
}

function validatorFor(shape: string): ValidateFunction {
  const validate = compiled.get(shape) ?? compile(storedJson<JsonObject>(shape));
  if (compiled.size >= MAX_COMPILED) compiled.clear();
  compiled.set(shape, validate);
  return validate;
}

function compile(schema: JsonObject): ValidateFunction {
  // Its validator would answer with a promise, which is always truthy.
  if (schema.$async) throw new Error('"$async" is not JSON Schema');

  const isDraft7 = typeof schema.$schema === 'string' && schema.$schema.includes('draft-07');
  const options = { strictTypes: false, strictTuples: false, ownProperties: true };
  return addFormats(isDraft7 ? new Ajv(options) : new Ajv2020(options)).compile(schema);
}
