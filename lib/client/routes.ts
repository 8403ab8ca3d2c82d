import type { z } from 'zod';
import type { PathParams } from '@/lib/http/endpoint';
import type { endpoints } from '@/lib/http/endpoints';

// Types only, taken from the endpoints' declarations: no server code reaches the browser.

type Declared = (typeof endpoints)[number];
type At<Route> = Extract<Declared, { route: Route }>;
type Schema<Route, Part extends 'query' | 'body'> = NonNullable<At<Route>[Part]>;

export type ApiRoute = Declared['route'];
export type ReadRoute = Extract<ApiRoute, `GET ${string}`>;
export type WriteRoute = Exclude<ApiRoute, ReadRoute>;

export type ApiResponse<Route extends ApiRoute> = z.output<At<Route>['response']>;

export type ApiRequest<Route extends ApiRoute> = (unknown extends PathParams<Route>
  ? { params?: undefined }
  : { params: PathParams<Route> }) &
  ([Schema<Route, 'query'>] extends [never]
    ? { query?: undefined }
    : { query?: z.input<Schema<Route, 'query'>> }) &
  ([Schema<Route, 'body'>] extends [never]
    ? { body?: undefined }
    : { body: z.input<Schema<Route, 'body'>> }) & { idempotencyKey?: string };

/** The request, which may be left out where nothing in it is required, and then any options. */
export type ApiArguments<Route extends ApiRoute, Options> =
  object extends ApiRequest<Route>
    ? [request?: ApiRequest<Route>, options?: Options]
    : [request: ApiRequest<Route>, options?: Options];

/** The routes that answer in pages. */
export type ListRoute = {
  [Route in ReadRoute]: ApiResponse<Route> extends { items: unknown[]; nextCursor: string | null }
    ? Route
    : never;
}[ReadRoute];

export type ListItem<Route extends ListRoute> =
  ApiResponse<Route> extends { items: (infer Item)[] } ? Item : never;
