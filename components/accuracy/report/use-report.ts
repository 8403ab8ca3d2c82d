import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from '@/lib/client/api';
import type { ApiError } from '@/lib/client/api-error';
import { API_KEY, retryOnce } from '@/lib/client/use-api';
import { UNNAMED_EXTRACTOR } from '@/lib/documents/schema';
import type { AlarmInList } from '@/lib/drift/schema';
import type { TypeSampling } from '@/lib/sampling/schema';
import type { Focus } from '../focus';

type Scope = Omit<Focus, 'segment'>;

interface Subject {
  documentType: string;
  extractor: string | null;
}

interface Options {
  signal: AbortSignal;
}

export type ReportParts = Awaited<ReturnType<typeof readParts>>;

/** All or nothing: a report that lacked its alarms would read as one that has none. */
export function useReport(scope: Scope): UseQueryResult<ReportParts, ApiError> {
  return useQuery({
    queryKey: [API_KEY, 'accuracy report', scope],
    queryFn: ({ signal }) => readParts(scope, { signal }),
    retry: retryOnce,
  });
}

async function readParts(scope: Scope, options: Options) {
  const { extractor, documentType } = scope;
  const [accuracy, watch, alarms, sampling, agreement] = await Promise.all([
    api('GET /accuracy', { query: scope }, options),
    api('GET /drift', {}, options),
    readAlarms(options),
    readSampling(options),
    api('GET /agreement', { query: { extractor, documentType } }, options),
  ]);

  // The newest extractor of one basis need not be that of the other, so each is asked for by name.
  const extractors = new Set(accuracy.types.map((type) => type.extractor ?? UNNAMED_EXTRACTOR));
  const thresholds = await Promise.all(
    [...extractors].map((name) =>
      api('GET /thresholds', { query: { extractor: name, documentType } }, options),
    ),
  );

  const isOfType = (one: { documentType: string }): boolean =>
    accuracy.types.some((type) => type.documentType === one.documentType);
  const isCovered = (one: Subject): boolean =>
    accuracy.types.some(
      (type) => type.documentType === one.documentType && type.extractor === one.extractor,
    );
  const isInScope = (one: Subject): boolean =>
    one.documentType === (documentType ?? one.documentType);
  const wasOpenInWindow = ({ closing }: AlarmInList): boolean =>
    !closing || !accuracy.window || Date.parse(closing.at) >= Date.parse(accuracy.window.from);
  return {
    accuracy,
    agreement,
    sampling: sampling.filter(isOfType),
    thresholds: thresholds.flatMap(({ types }) => types).filter(isCovered),
    watch: {
      alarms: alarms.filter(isInScope).filter(wasOpenInWindow),
      thresholds: watch.thresholds.filter(isInScope),
    },
  };
}

async function readSampling(options: Options, cursor?: string): Promise<TypeSampling[]> {
  const { items, nextCursor } = await api('GET /sampling', { query: { cursor } }, options);
  return nextCursor ? [...items, ...(await readSampling(options, nextCursor))] : items;
}

async function readAlarms(options: Options, cursor?: string): Promise<AlarmInList[]> {
  const { items, nextCursor } = await api('GET /drift/alarms', { query: { cursor } }, options);
  return nextCursor ? [...items, ...(await readAlarms(options, nextCursor))] : items;
}
