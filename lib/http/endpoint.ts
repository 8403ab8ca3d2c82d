import { z } from 'zod';
import type { Context, Operation } from '@/lib/core/operation';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** A method and a path under /api/v1: "POST /escalations/{id}/claim". */
export type Route = `${Method} /${string}`;

export type PathParams<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Record<Name, string> & PathParams<Rest>
  : unknown;

/** As a `body`: the request's bytes, whatever their type. */
export const fileBody = z.object({ bytes: z.instanceof(Uint8Array) });

/** As a `response`: bytes in place of JSON. */
export const fileResponse = z.object({ bytes: z.instanceof(Uint8Array), mediaType: z.string() });

type Schema = z.ZodType | undefined;
type Parsed<S extends Schema> = S extends z.ZodType ? z.output<S> : unknown;

/** All there is to say about one endpoint. Validation, OpenAPI and the browser's types follow. */
export interface Endpoint<
  R extends Route = Route,
  Query extends z.ZodObject | undefined = z.ZodObject | undefined,
  Body extends Schema = Schema,
  Response extends z.ZodType = z.ZodType,
  Input = never,
> {
  route: R;
  summary: string;
  description?: string;
  query?: Query;
  body?: Body;
  /**
   * For an operation that validates parts of the body one by one, so that a bad part does not sink
   * the rest. `body` then checks only the envelope, and this is the whole, as it is documented.
   */
  wholeBody?: z.ZodType;
  response: Response;
  /** It gets the path, query and body as one input, and brings the permission that it takes. */
  operation: NoInfer<Operation<Input, z.input<Response>> | Operation<void, z.input<Response>>>;
  /**
   * With an Idempotency-Key the operation runs inside a transaction. This is its part that must
   * not, and then runs first.
   */
  beforeTransaction?: NoInfer<(ctx: Context, input: Input) => Promise<void>>;
  /** Answers 201, or with a function 201 or 200. */
  created?: true | NoInfer<{ when(result: z.output<Response>): boolean }>;
  /** For a POST whose answer must never be replayed for an Idempotency-Key. */
  neverReplayed?: true;
}

export function endpoint<
  const R extends Route,
  Response extends z.ZodType,
  Query extends z.ZodObject | undefined = undefined,
  Body extends Schema = undefined,
>(
  declaration: Endpoint<R, Query, Body, Response, PathParams<R> & Parsed<Query> & Parsed<Body>>,
): Endpoint<R, Query, Body, Response> {
  return declaration;
}

export function splitRoute(route: Route): { method: Method; path: string } {
  const [method, path] = route.split(' ') as [Method, string];
  return { method, path };
}
