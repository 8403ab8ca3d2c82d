import type { CallToolResult } from '@modelcontextprotocol/server';
import { NextRequest } from 'next/server';
import { sha256 } from '@/lib/core/digest';
import { keyOrInteger } from '@/lib/core/fields';
import { isJsonObject, type JsonObject, storedJson } from '@/lib/core/json';
import { orInvalid, validate } from '@/lib/core/validate';
import { splitRoute } from '../endpoint';
import { handleRequest } from '../handle-request';
import { API_PREFIX } from '../match-route';
import { problemResponse } from '../problem';
import { type Tool } from './tools';

/** What a proxy and the key have said of the caller. */
const passedOn = ['authorization', 'host', 'x-forwarded-host', 'x-forwarded-proto'];

const inQuery = ['wait', 'budget'];

/** Goes in by the API's own door, so that it is checked, limited and replayed like any request. */
export async function callTool(
  tool: Tool,
  args: JsonObject,
  outer: Request,
): Promise<CallToolResult> {
  const send = async (): Promise<Response> => handleRequest(toRequest(tool, args, outer));
  const response = await send().catch(problemResponse);
  const text = await response.text();
  const json = response.headers.get('content-type')?.includes('json') ? storedJson(text) : null;
  const content = [{ type: 'text' as const, text }];
  if (!response.ok) return { content, isError: true };
  return isJsonObject(json) ? { content, structuredContent: json } : { content };
}

function toRequest(tool: Tool, args: JsonObject, outer: Request): NextRequest {
  const { idempotencyKey, ...body } = args;
  const { method, path } = splitRoute(tool.route);
  const name = tool.inPath && orInvalid(validate(keyOrInteger, args[tool.inPath], [tool.inPath]));
  const url = new URL(
    API_PREFIX + path.replace(/\{\w+\}/, () => encodeURIComponent(name ?? '')),
    outer.url,
  );

  const { shape } = tool.input;
  for (const name of inQuery.filter((each) => each in shape)) {
    url.searchParams.set(
      name,
      String(orInvalid(validate(shape[name], args[name] ?? undefined, [name]))),
    );
  }

  const headers = new Headers([...outer.headers].filter(([header]) => passedOn.includes(header)));
  // A header cannot hold every text that a model may choose.
  if (idempotencyKey) headers.set('Idempotency-Key', sha256(JSON.stringify(idempotencyKey)));
  const { signal } = outer;
  return new NextRequest(url, {
    method,
    headers,
    signal,
    body: method === 'GET' ? null : JSON.stringify(body),
  });
}
