import { Paperclip } from 'lucide-react';
import type { ReactNode } from 'react';
import { apiUrl } from '@/lib/client/api';
import { count } from '@/lib/core/words';
import type { SourceRecord } from '@/lib/sources/record-schema';

export function Attachments({ record }: { record: SourceRecord }): ReactNode {
  return (
    <ul>
      {record.attachments.map(({ name, size }) => (
        <li key={name} className="flex items-center gap-1.5">
          <Paperclip className="text-ink-3" />
          <a
            href={apiUrl('GET /records/{id}/attachments/{name}', {
              params: { id: record.id, name },
            })}
            download={name}
            className="link min-w-0 py-0.5"
          >
            {name}
          </a>
          <span className="meta flex-none">{describeSize(size)}</span>
        </li>
      ))}
    </ul>
  );
}

function describeSize(bytes: number): string {
  if (bytes < 1000) return count(bytes, 'byte');
  return bytes < 1e6 ? `${Math.round(bytes / 1000)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
