import { HoldpointError } from '@/lib/core/error';
import { isStorable } from '@/lib/core/validate';
import { type Endpoint, type Method, splitRoute } from './endpoint';

export const API_PREFIX = '/api/v1';

export interface Match {
  endpoint: Endpoint;
  params: Record<string, string>;
}

/** A path is split before it is decoded, so that a case key may hold a slash. First match wins. */
export function matchRoute(
  endpoints: readonly Endpoint[],
  method: string,
  pathname: string,
): Match {
  const segments = pathname.slice(API_PREFIX.length).split('/');
  const onPath = endpoints.flatMap((endpoint) => {
    const route = templateOf(endpoint);
    const params = readParams(route.parts, segments);
    return params ? [{ endpoint, params, method: route.method }] : [];
  });

  const match = onPath.find((each) => each.method === (method === 'HEAD' ? 'GET' : method));
  if (match) return match;

  const allow = [...new Set(onPath.map((each) => each.method))].join(', ');
  if (allow) throw new HoldpointError('method_not_allowed', `This path takes ${allow}.`, { allow });
  throw new HoldpointError(
    'not_found',
    `There is nothing at this path. ${API_PREFIX}/openapi.json lists what there is.`,
  );
}

const templates = new WeakMap<Endpoint, { method: Method; parts: string[] }>();

/** Each request is held against every route, so each is split once. */
function templateOf(endpoint: Endpoint): { method: Method; parts: string[] } {
  const known = templates.get(endpoint);
  if (known) return known;

  const { method, path } = splitRoute(endpoint.route);
  templates.set(endpoint, { method, parts: path.split('/') });
  return templateOf(endpoint);
}

function readParams(template: string[], segments: string[]): Record<string, string> | null {
  if (template.length !== segments.length) return null;

  const params: Record<string, string> = {};
  for (const [index, part] of template.entries()) {
    const value = part.startsWith('{') && decode(segments[index] ?? '');
    if (value) params[part.slice(1, -1)] = value;
    else if (part !== segments[index]) return null;
  }
  return params;
}

function decode(segment: string): string | null {
  try {
    const value = decodeURIComponent(segment);
    return isStorable(value) ? value : null;
  } catch {
    return null;
  }
}
