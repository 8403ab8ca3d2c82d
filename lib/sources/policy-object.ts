import { z } from 'zod';

/**
 * The body of a policy. An unknown member is refused, since whoever sent it would believe that
 * the gate enforces it.
 */
export function policyObject<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `The gate would not enforce "${issue.keys.join('", "')}". Check the spelling, or leave it out.`
        : undefined,
  });
}
