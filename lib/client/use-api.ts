import {
  keepPreviousData,
  type Query,
  type QueryClient,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useMutation,
  type UseMutationResult,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { Page } from '@/lib/core/paging';
import { type Request, send } from './api';
import type { ApiError } from './api-error';
import type {
  ApiArguments,
  ApiRequest,
  ApiResponse,
  ListItem,
  ListRoute,
  ReadRoute,
  WriteRoute,
} from './routes';

/** Every read is cached under this, its route and its request. */
export const API_KEY = 'api';

interface ReadOptions {
  enabled?: boolean;
  /** Shows the last answer while one for another request loads. */
  keepPrevious?: boolean;
  /** Milliseconds between readings, for what changes without an event. "never" for what is too costly to follow. */
  refresh?: number | 'never';
}

export function retryOnce(failures: number, error: ApiError): boolean {
  return error.isPassing && failures < 1;
}

interface KnownOption<Data> {
  /** The answer, where another request has just brought it. It is read only after a change. */
  known?: Data;
}

function queryOptions({ enabled, keepPrevious, refresh }: ReadOptions = {}) {
  return {
    ...(refresh === 'never'
      ? { staleTime: 'static' as const, gcTime: 0 }
      : { refetchInterval: refresh }),
    enabled,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    retry: retryOnce,
  };
}

export function useApiQuery<Route extends ReadRoute>(
  route: Route,
  ...[request, options]: ApiArguments<Route, ReadOptions & KnownOption<ApiResponse<Route>>>
): UseQueryResult<ApiResponse<Route>, ApiError> {
  return useQuery<ApiResponse<Route>, ApiError>({
    queryKey: [API_KEY, route, request ?? {}],
    queryFn: ({ signal }) => send(route, request, { signal }),
    ...queryOptions(options),
    ...(options?.known && { initialData: options.known, staleTime: Infinity }),
  });
}

/** A list whose `data` is the items of all the pages loaded so far. */
export function useApiList<Route extends ListRoute>(
  route: Route,
  ...[request, options]: ApiArguments<Route, ReadOptions>
): UseInfiniteQueryResult<ListItem<Route>[], ApiError> {
  const { params, query }: Request = request ?? {};
  return useInfiniteQuery({
    queryKey: [API_KEY, route, { params, query }, 'pages'],
    queryFn: ({ signal, pageParam: cursor }): Promise<Page<ListItem<Route>>> =>
      send(route, { params, query: Object.assign({}, query, { cursor }) }, { signal }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.nextCursor,
    select: ({ pages }) => pages.flatMap((page) => page.items),
    ...queryOptions(options),
  });
}

interface WriteOptions<Result> {
  /** Runs, and is waited for, before the screen is read again. */
  onSuccess?(result: Result): unknown;
}

/**
 * A change. It stays pending until the screen has been read again, after a refusal too, so
 * nothing is shown as decided before the server says so.
 */
export function useApiMutation<Route extends WriteRoute>(
  route: Route,
  { onSuccess }: WriteOptions<ApiResponse<Route>> = {},
): UseMutationResult<ApiResponse<Route>, ApiError, ApiRequest<Route>> {
  const client = useQueryClient();
  return useMutation<ApiResponse<Route>, ApiError, ApiRequest<Route>>({
    mutationFn: (request) => send(route, request),
    onSuccess,
    onSettled: (_result, error) => (error?.isPassing ? undefined : readAgain(client)),
    // Offline, a decision must fail at once, not be sent at some later time.
    networkMode: 'always',
  });
}

/** Counts and history follow a change, but nobody need wait for them. */
const IN_THE_MARGIN: ReadRoute[] = ['GET /overview', 'GET /activity', 'GET /escalations/counts'];

function readAgain(client: QueryClient): Promise<void> {
  const isMarginal = ({ queryKey }: Query): boolean =>
    IN_THE_MARGIN.some((route) => route === queryKey[1]);
  const queryKey = [API_KEY];
  const awaited = client.invalidateQueries({ queryKey, predicate: (query) => !isMarginal(query) });
  void client.invalidateQueries({ queryKey, predicate: isMarginal });
  return awaited;
}
