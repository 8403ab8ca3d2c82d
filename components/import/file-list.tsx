import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { Heading } from '@/components/ui/heading';
import { count, listSome } from '@/lib/core/words';
import { describeTotals } from '@/lib/importers/totals';
import type { FileSummary, Summary } from './summary';

interface FileListProps {
  summary: Summary;
  /** What goes under a file's line. */
  detailsOf?: (file: FileSummary) => ReactNode;
}

export function FileList({ summary: { files, counts }, detailsOf }: FileListProps): ReactNode {
  if (files.length === 0) return null;

  const { sources, pages, texts } = counts;
  const kinds = [
    count(sources, 'data file'),
    ...(pages > 0 ? [count(pages, 'page file')] : []),
    ...(texts > 0 ? [count(texts, 'text')] : []),
  ];
  return (
    <div>
      <Heading aside={listSome(kinds)}>Files</Heading>
      <Card>
        <ul aria-label="Files" className="divide-y">
          {files.map((file) => (
            <li key={file.name} className="flex flex-col gap-1.5 px-3 py-1.5">
              <div className="grid items-baseline gap-x-4 md:grid-cols-3">
                <code className="wrap-anywhere">{file.name}</code>
                <span>
                  {file.format}
                  {file.parts > 1 && `, in ${file.parts} parts`}
                </span>
                <span className="text-ink-2 md:text-right">{describeTotals(file.totals)}</span>
              </div>
              {detailsOf?.(file)}
            </li>
          ))}
          {sources > files.length && (
            <li className="meta px-3 py-1.5">And {count(sources - files.length, 'more file')}.</li>
          )}
        </ul>
      </Card>
    </div>
  );
}
