'use client';

import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { parseAsString, useQueryState } from 'nuqs';
import { type ReactNode, useRef, useState } from 'react';
import { useShortcut } from '@/components/keyboard/use-shortcut';
import { buttonClasses } from '@/components/ui/button-classes';
import { cn } from '@/components/ui/cn';
import { Input } from '@/components/ui/input';
import { Bar, BarTitle, Body, Page } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { ApiError } from '@/lib/client/api-error';
import { useMe } from '@/lib/client/me';
import { groupBy } from '@/lib/core/group-by';
import { humanize } from '@/lib/core/words';
import { EntryDetail } from './entry-detail';
import { entriesOf, type Entry, matches, type OpenApi } from './reference';

const DOCUMENT = '/api/v1/openapi.json';
const moving = { group: 'Reference', repeat: true, inPalette: false };

async function fetchDocument(): Promise<OpenApi> {
  const response = await fetch(DOCUMENT).catch(() => null);
  if (!response?.ok) throw new ApiError(null);
  return response.json();
}

export function ReferenceScreen(): ReactNode {
  const query = useQuery({ queryKey: [DOCUMENT], queryFn: fetchDocument, staleTime: Infinity });
  return (
    <Page>
      <Bar>
        <BarTitle className="mr-auto">API reference</BarTitle>
        <a href={DOCUMENT} download className={buttonClasses('quiet')}>
          <Download /> OpenAPI
        </a>
      </Bar>
      <QueryState query={query} noteClassName="m-4">
        {(document) => <Browser document={document} />}
      </QueryState>
    </Page>
  );
}

function Browser({ document }: { document: OpenApi }): ReactNode {
  const { desk } = useMe();
  const [chosen, choose] = useQueryState('endpoint', parseAsString.withDefault('postEscalations'));
  const [search, setSearch] = useState('');
  const searchField = useRef<HTMLInputElement>(null);

  const all = entriesOf(document);
  const groups = groupBy(
    all.filter((entry) => matches(entry, search)),
    ({ tags }) => tags.join(),
  );
  const listed = groups.flat();
  const entry = all.find(({ operationId }) => operationId === chosen);
  const move = (by: number): void =>
    void choose(
      (listed[listed.findIndex((each) => each === entry) + by] ?? entry)?.operationId ?? null,
    );

  useShortcut({ keys: '/', label: 'Search the endpoints', group: 'Reference' }, () =>
    searchField.current?.focus(),
  );
  useShortcut({ keys: 'J', label: 'Next endpoint', ...moving }, () => move(1));
  useShortcut({ keys: 'K', label: 'Previous endpoint', ...moving }, () => move(-1));

  return (
    <div className="flex min-h-0 flex-1 max-md:flex-col">
      <nav
        aria-label="Endpoints"
        className="flex flex-none flex-col border-b max-md:max-h-[35dvh] md:w-90 md:border-r md:border-b-0"
      >
        <form
          className="border-b p-3"
          onSubmit={(event) => {
            event.preventDefault();
            if (listed[0]) void choose(listed[0].operationId);
            searchField.current?.blur();
          }}
        >
          <Input
            ref={searchField}
            type="search"
            aria-label="Search the endpoints"
            placeholder="Search"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        </form>
        <div className="overflow-y-auto pb-2">
          {listed.length === 0 && (
            <p className="p-4 text-ink-3">
              No endpoint matches. The MCP server is at <code>/api/mcp</code>, and Claude Code’s
              hook at <code>/api/hooks/claude-code</code>.
            </p>
          )}
          {groups.map((group) => (
            <div key={group[0].operationId}>
              <h2 className="meta px-4 pt-3 pb-1 font-medium">{humanize(group[0].tags.join())}</h2>
              {group.map((each) => (
                <Row
                  key={each.operationId}
                  entry={each}
                  isCurrent={each === entry}
                  onChoose={() => void choose(each.operationId)}
                />
              ))}
            </div>
          ))}
        </div>
      </nav>
      <Body key={chosen} className="min-w-0 *:max-w-3xl">
        {entry ? (
          <EntryDetail entry={entry} document={document} deskUrl={desk.url} />
        ) : (
          <p className="text-ink-2">Choose an endpoint.</p>
        )}
      </Body>
    </div>
  );
}

function Row({
  entry: { method, path, summary },
  isCurrent,
  onChoose,
}: {
  entry: Entry;
  isCurrent: boolean;
  onChoose: () => void;
}): ReactNode {
  return (
    <button
      type="button"
      ref={isCurrent ? bringIntoView : undefined}
      aria-current={isCurrent || undefined}
      onClick={onChoose}
      className={cn(
        'block w-full px-4 py-1 text-left -outline-offset-2',
        isCurrent ? 'bg-fill shadow-[inset_2px_0_var(--hp-ink)]' : 'hover:bg-subtle',
      )}
    >
      <code className="block truncate">
        <b>{method}</b> {path}
      </code>
      <span className="meta block truncate">{summary}</span>
    </button>
  );
}

function bringIntoView(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'center' });
}
