export interface Reply<Body = unknown> {
  status: number;
  headers: Headers;
  /** Parsed when it is JSON, otherwise the text. */
  body: Body;
}

type HeaderValues = Record<string, string>;

/** `path` is under `/api/v1`. Bytes are sent as they are, and any other body as JSON. */
type Send = <Body = unknown>(
  path: string,
  body?: unknown,
  headers?: HeaderValues,
) => Promise<Reply<Body>>;

export interface HttpClient extends Record<'get' | 'post' | 'put' | 'patch' | 'delete', Send> {
  /** Sends the caller's credentials to any path of the server, and follows no redirect. */
  fetch(path: string, init?: RequestInit): Promise<Response>;
}

export function httpClient(url: string, credentials: HeaderValues = {}): HttpClient {
  const raw: HttpClient['fetch'] = (path, init = {}) =>
    fetch(new URL(path, url), {
      redirect: 'manual',
      ...init,
      headers: merge(credentials, init.headers),
    });

  const sender =
    (method: string): Send =>
    async (path, body, headers) => {
      const payload = encode(body);
      const response = await raw(`/api/v1${path}`, {
        method,
        body: payload.body,
        headers: merge(payload.headers, headers),
      });
      const text = await response.text();
      const isJson = /[/+]json/.test(response.headers.get('content-type') ?? '');
      return {
        status: response.status,
        headers: response.headers,
        body: isJson && text ? JSON.parse(text) : text,
      };
    };

  return {
    get: sender('GET'),
    post: sender('POST'),
    put: sender('PUT'),
    patch: sender('PATCH'),
    delete: sender('DELETE'),
    fetch: raw,
  };
}

function encode(body: unknown): Pick<RequestInit, 'body' | 'headers'> {
  if (body === undefined) return {};
  if (body instanceof Uint8Array) return { body: new Uint8Array(body) };
  return { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
}

function merge(base?: HeadersInit, overrides?: HeadersInit): Headers {
  const merged = new Headers(base);
  new Headers(overrides).forEach((value, name) => merged.set(name, value));
  return merged;
}
